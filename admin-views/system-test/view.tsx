import { staffView } from '../panels/staff-view'
import { LaunchChecklist } from './checklist'
import { Checks } from './checks'

export const SystemTestView = staffView({
  title: 'System Test',
  intro: 'Five real checks. They move no money, leave no booking, and mail nobody but you.',
  allow: 'owner',
  render: () => (
    <>
      <Checks />
      <LaunchChecklist />
    </>
  ),
})
