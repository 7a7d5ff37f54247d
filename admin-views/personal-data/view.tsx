import { staffView } from '../panels/staff-view'
import { PersonSearch } from './person-search'

export const PersonalDataView = staffView({
  title: 'Personal data',
  intro:
    'When someone asks what you hold about them, or asks you to erase it. Make sure first that the request comes from that address.',
  allow: 'owner',
  render: () => <PersonSearch />,
})
