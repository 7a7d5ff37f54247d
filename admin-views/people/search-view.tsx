import { staffView } from '../panels/staff-view'
import { Search } from './search'

export const PeopleView = staffView({
  title: 'People',
  intro: 'Find anyone who has asked, booked, travelled or subscribed, and see it all on one page.',
  allow: 'staff',
  render: () => <Search />,
})
