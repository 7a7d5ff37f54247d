import type { PayloadRequest } from 'payload'
import { bookingRows, receiptRows, tripOf } from '@/features/bookings/describe'
import { bookingOfLink } from '@/features/bookings/links'
import { policyOf, stateAt } from '@/features/bookings/rules'
import { canBeSeated } from '@/features/bookings/save-booking'
import { canConfirmTransfer, transferRows } from '@/features/payments/transfer'
import { basisSentence, cancellationRows } from '@/features/policies/wording'
import { now } from '@/lib/clock'
import { formatInstant } from '@/lib/time-zone'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import { PostButton } from '@/ui/post-button'
import { Rows } from '@/ui/rows'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'

const states = {
  held: 'Your seats are held while you pay.',
  'awaiting-transfer': 'We will confirm your booking when your transfer arrives.',
  processing: 'Your payment is being processed. We will mail you when it is through.',
  confirmed: 'Your booking is confirmed.',
  expired: 'Your seats are no longer held.',
  cancelled: 'This booking is cancelled.',
}

/** What the private link in a booking's mail opens. */
export async function BookingPage({ req, token }: { req: PayloadRequest; token: string }) {
  const booking = await bookingOfLink(req, 'booking', token)
  if (!booking)
    return (
      <NoticePage title="This link does not work">
        Copy all of it from the mail, or write to us with your booking’s reference.
      </NoticePage>
    )

  const [trip, state, policy] = [
    await tripOf(req, booking),
    stateAt(booking, now()),
    policyOf(booking),
  ]
  const toConfirm = canConfirmTransfer(booking) && (await canBeSeated(req, booking))
  const intro = (
    <>
      <p className="lead">
        {toConfirm
          ? 'Confirm, and we hold your seats for five days and show you our bank details.'
          : states[state]}
      </p>
      {toConfirm && (
        <PostButton
          action={`/api/checkout/confirm-transfer?token=${encodeURIComponent(token)}`}
          label="Confirm and hold my seats"
          primary
        />
      )}
      <Link href="/contact" className="text-button">
        Write to us about this booking
      </Link>
    </>
  )
  return (
    <TaskPage title="Your booking" intro={intro}>
      <TrialBanner mode={booking.mode} />
      {state === 'awaiting-transfer' && (
        <>
          <h2>Pay by bank transfer</h2>
          <Rows
            rows={[
              ...(await transferRows(req, booking)),
              ['Seats held until', formatInstant(new Date(booking.holdUntil ?? 0), trip.timeZone)],
            ]}
          />
        </>
      )}
      <h2>Tour and payments</h2>
      <Rows
        rows={[
          ...bookingRows(booking, trip),
          ['Booked by', booking.name],
          ...(await receiptRows(req, booking, trip)),
        ]}
      />
      <h2>If you cancel</h2>
      <Rows rows={cancellationRows(policy).map(({ notice, refund }) => [notice, refund])} />
      <p className="small">{basisSentence(policy)}</p>
    </TaskPage>
  )
}
