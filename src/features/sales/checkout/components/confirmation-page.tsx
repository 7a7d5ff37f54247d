import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { bookingRows, receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { idOf } from '@/lib/cms/relation'
import { Link } from '@/ui/link'
import { Rows, verbatimRow, type Row } from '@/ui/rows'
import { PageHead } from '@/ui/section'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'
import { checkoutOutcome, isOver, type ReturnQuery } from '../outcome'
import { OutcomeEffects } from './outcome-effects'
import { TourPlate } from './tour-plate'

const wording = {
  confirmed: [
    'Booking Confirmed!',
    'Your booking has been confirmed! We look forward to travelling with you.',
  ],
  processing: [
    'Processing Confirmation',
    'We are waiting for your payment to be confirmed. This page updates by itself, and we will also mail you.',
  ],
  'under-review': [
    'Processing Confirmation',
    'We have your payment, and need to check it against your booking. We will write to you shortly.',
  ],
  'confirm-address': [
    'Check your inbox',
    `Follow the link in our mail, and we hold your seats for ${holdTimes.transfer.words} and give you our bank details.`,
  ],
  'awaiting-transfer': [
    'Your seats are held',
    'We have mailed you our bank details, and will confirm the booking when your transfer arrives.',
  ],
  failed: ['Payment Failed', 'The payment was not completed, and you have not been charged.'],
  'balance-paid': ['Payment received', 'Thank you. Your receipt is on its way by email.'],
  'balance-failed': [
    'Payment Failed',
    'You have not been charged, and your booking stands. To try again, open the link in our mail.',
  ],
  'too-late': [
    'We could not confirm your booking',
    'Your payment arrived when the seats had gone. It is being refunded in full.',
  ],
  cancelled: ['This booking is cancelled', 'If that is a surprise, please write to us.'],
} as const

const Links = () => (
  <div className="actions">
    <Link href="/" className="text-button">
      Return Home
    </Link>
    <Link href="/tours" className="text-button">
      All Tours
    </Link>
    <Link href="/terms" className="text-button">
      Terms of Service
    </Link>
  </div>
)

const nextSteps: Row[] = [
  ['Within minutes', 'A confirmation email'],
  ['2 weeks before', 'Your itinerary and preparation guide'],
  ['1 week before', 'Your coordinator’s contact'],
]

export async function ConfirmationPage({
  req,
  query,
}: {
  req: PayloadRequest
  query: ReturnQuery
}) {
  const outcome = await checkoutOutcome(req, query)
  if (!outcome) {
    return (
      <PageHead title="Processing Confirmation">
        <p className="lead">
          This address does not name a booking. If you have paid, your confirmation comes by email.
        </p>
        <Links />
      </PageHead>
    )
  }

  const { state, booking, paymentId, reason } = outcome
  const [title, text] = wording[state]
  const trip = await tripOf(req, booking)
  const paid: Row[] =
    paymentId && state === 'confirmed'
      ? [verbatimRow(['Payment ID', paymentId]), ['Status', 'Successful']]
      : []
  // A new checkout would make a second booking, at today's price.
  const paysByLink = state === 'failed' && Boolean(booking.enteredBy || booking.heldByStaff)
  const canPay = (state === 'failed' && !paysByLink) || state === 'confirm-address'
  const intro = (
    <>
      <p className="lead" role="status">
        {text}
      </p>
      {state === 'failed' && reason && <p className="error">{reason}</p>}
      {paysByLink && <p>To try again, open the link in our mail.</p>}
      {canPay && (
        <Link
          href={`/checkout?departure=${idOf(booking.departure)}`}
          className={state === 'failed' ? 'button primary' : 'text-button'}
        >
          {state === 'failed' ? 'Try again' : 'Pay another way'}
        </Link>
      )}
      {(state === 'confirmed' || state === 'balance-paid') && <TourPlate {...{ req, booking }} />}
    </>
  )
  return (
    <>
      <OutcomeEffects
        waiting={state === 'processing' || state === 'confirm-address'}
        finished={isOver(state)}
        paid={paid.length > 0}
      />
      <TaskPage title={title} intro={intro}>
        <TrialBanner mode={booking.mode} />
        <Rows
          rows={[...bookingRows(booking, trip), ...(await receiptRows(req, booking)), ...paid]}
        />
        {state === 'confirmed' && (
          <>
            <h2>What happens next</h2>
            <Rows rows={nextSteps} />
          </>
        )}
        <Links />
      </TaskPage>
    </>
  )
}
