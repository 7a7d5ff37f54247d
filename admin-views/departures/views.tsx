import { SetStepNav } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { DEPARTURE_LIST, type DepartureTab } from '@/features/catalog/departures/addresses'
import type { Role } from '@/lib/cms/access'
import { DepartureMoney } from '../books/departure-money'
import { DepartureDocuments } from '../documents/documents-panel'
import { DepartureMessages } from '../messages/departure-messages'
import { staffView } from '../panels/staff-view'
import { RoomsTab } from '../rooms/rooms-tab'
import { BookingsTab } from './bookings-tab'
import { GuideLink } from './guide-link'
import { DepartureHead } from './head'
import { Manifest } from './manifest'
import { departurePage, type DeparturePage } from './page-data'

type Content = (page: DeparturePage) => ReactNode | Promise<ReactNode>

/** Each tab has its own address, and so loads only what it shows. The last is in `form.tsx`. */
const tabView = (tab: DepartureTab, Content: Content, allow: Role = 'staff') =>
  staffView({
    title: 'Departure',
    allow,
    render: async (req, [, id]) => {
      const page = await departurePage(req, id)
      const trail = [
        { label: 'Departures', url: DEPARTURE_LIST },
        { label: page.departure.name ?? '' },
      ]
      return (
        <>
          <SetStepNav nav={trail} />
          <DepartureHead {...{ page, tab }} />
          <Content {...page} />
        </>
      )
    },
  })

const TravellersTab = (page: DeparturePage) => (
  <>
    <Manifest {...page} />
    <GuideLink {...page} />
    <DepartureDocuments {...page} />
  </>
)

export const BookingsView = tabView('bookings', BookingsTab)
export const TravellersView = tabView('travellers', TravellersTab)
export const RoomsView = tabView('rooms', RoomsTab)
export const MessagesView = tabView('messages', DepartureMessages)
export const CostsView = tabView('costs', DepartureMoney, 'owner')
