import { needsLink } from '@/features/sales/booking-files/send-links'
import { count } from '@/lib/base/words'
import type { Booking } from '@/payload-types'
import { ActionButton } from '../panels/action-button'

export function SendLinks({ id, bookings }: { id: string; bookings: Booking[] }) {
  const waiting = bookings.filter(needsLink).length
  if (!waiting) return null
  return (
    <div className="ct-stack ct-box">
      <p>
        {count(waiting, 'imported booking gets', 'imported bookings get')} no mail, not even
        reminders or news of a change, until you send the private link.
      </p>
      <div className="ct-row">
        <ActionButton
          label={`Send ${count(waiting, 'private link')}`}
          path={`/api/departures/${id}/send-links`}
          question="Each booker is mailed the link to their booking, which shows its price and what is due. From then on they get reminders and receipts."
        />
      </div>
    </div>
  )
}
