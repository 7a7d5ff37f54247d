import type { PayloadRequest } from 'payload'
import { listMessages } from '@/features/trips/messages/list-messages'
import { scheduledFor } from '@/features/trips/messages/queries'
import { canBeWrittenTo } from '@/features/trips/messages/recipients'
import { sendingTime } from '@/features/trips/messages/rules'
import type { Booking, Departure } from '@/payload-types'
import { Composer } from './composer'
import { MessageList } from './message-list'

type Props = { req: PayloadRequest; booking: Booking; departure: Departure }

/** At the head of the timeline, which has what has been sent. */
export async function BookingMessages({ req, booking, departure }: Props) {
  const scheduled = await listMessages(req, await scheduledFor(req, booking))
  if (!canBeWrittenTo(booking) && !scheduled.length) return null
  return (
    <section className="ct-stack" aria-label="Messages">
      {canBeWrittenTo(booking) && (
        <div className="ct-row">
          <Composer
            label="Write to them"
            path={`/api/bookings/${booking.id}/message`}
            time={sendingTime(departure)}
          />
        </div>
      )}
      <MessageList messages={scheduled} />
    </section>
  )
}
