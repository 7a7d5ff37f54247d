import { staffView } from '../panels/staff-view'
import { guideInFull } from './guide'
import { Samples } from './samples'

export const SetUpView = staffView({
  title: 'Set-up guide',
  intro: 'Six steps make this site yours. Each is ticked off by itself once you have done it.',
  allow: 'owner',
  render: guideInFull,
})

export const SamplesView = staffView({
  title: 'Samples',
  intro:
    'Remove the samples that nobody has edited and nothing of yours uses. Press Keep beside any that you want as your own.',
  allow: 'owner',
  render: () => <Samples />,
})
