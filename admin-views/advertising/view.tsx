import { staffView } from '../panels/staff-view'
import { Advertising } from './advertising'

export const AdvertisingView = staffView({
  title: 'Advertising',
  intro:
    'Audiences from your own contacts, and the connections to Google and Meta. A person counts once, however often they wrote.',
  allow: 'owner',
  render: () => <Advertising />,
})
