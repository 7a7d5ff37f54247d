import { CopyToClipboard } from '@payloadcms/ui'
import type { PayloadRequest } from 'payload'
import { feedAddress } from '@/features/office/calendar-feed/endpoints'
import { ownAccount } from '@/features/platform/users/store'
import { hasRole } from '@/lib/cms/access'
import { modelOf } from '@/lib/db/model'
import { ActionButton } from '../panels/action-button'
import { LinkButton } from '../panels/link-button'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import '../bookings/booking.css'

const MAKE = '/api/calendar/address'

const Revoke = ({ path }: { path: string }) => (
  <ActionButton
    label="Revoke the address"
    path={path}
    question="It stops working at once. A calendar keeps what it has already fetched, until it is removed there."
  />
)

async function Own({ req }: { req: PayloadRequest }) {
  const account = await ownAccount(req)
  const address = feedAddress(req, account)
  if (!address)
    return (
      <>
        <p>You have no address. Make one, and add it to your calendar.</p>
        <div className="ct-row">
          <ActionButton label="Make my address" path={MAKE} primary />
        </div>
      </>
    )
  return (
    <>
      <p>Anyone who has this address can read the calendar, so keep it to yourself.</p>
      <p>
        <code className="ct-link">{address}</code>
        <CopyToClipboard value={address} defaultMessage="Copy the address" />
      </p>
      <div className="ct-row">
        <LinkButton
          label="Open in my calendar app"
          href={address.replace(/^https?:/, 'webcal:')}
          download
        />
        <ActionButton
          label="Replace the address"
          path={MAKE}
          question="The present address stops working. Add the new one to your calendar."
        />
        <Revoke path="/api/calendar/revoke" />
      </div>
      <p className="ct-muted">
        In Google Calendar, choose Other calendars → From URL. In Outlook, choose Add calendar →
        Subscribe from web. They can take a day to show a change.
      </p>
    </>
  )
}

async function Colleagues({ req }: { req: PayloadRequest }) {
  const subscribed = await modelOf(req.payload, 'users')
    .find({ _id: { $ne: req.user?.id }, calendarKey: { $type: 'string' } }, { email: 1 })
    .sort({ email: 1 })
    .lean()
  if (!subscribed.length) return null
  return (
    <Panel title="Colleagues with an address">
      {subscribed.map(({ _id, email }) => (
        <div key={email} className="ct-row" role="group" aria-label={email}>
          <span className="ct-grow">{email}</span>
          <Revoke path={`/api/calendar/revoke/${String(_id)}`} />
        </div>
      ))}
    </Panel>
  )
}

export const CalendarView = staffView({
  title: 'Calendar feed',
  intro:
    'See departures and their deadlines in your own calendar. The feed names no traveller and shows no amounts.',
  allow: 'staff',
  render: (req) => (
    <div className="ct-view ct-narrow">
      <Panel title="Your address">
        <Own req={req} />
      </Panel>
      {hasRole(req.user, 'owner') && <Colleagues req={req} />}
    </div>
  ),
})
