import type { PayloadRequest } from 'payload'
import { tripOf } from '@/features/sales/bookings/describe'
import { OutcomeEffects } from '@/features/sales/checkout/components/outcome-effects'
import { TourPlate } from '@/features/sales/checkout/components/tour-plate'
import { shareRows, shareStatement } from '@/features/sales/payments/share-to-pay'
import { Rows, verbatimRow } from '@/ui/rows'
import { TaskPage } from '@/ui/task-page'
import { TrialBanner } from '@/ui/trial-banner'
import { shareOutcome } from '../pay-share'
import { DeadEnd } from './own-page'

const wording = {
  'balance-paid': [
    'Payment received',
    'Thank you. It counts towards your share. Your own link opens your page again.',
  ],
  'balance-failed': [
    'Payment Failed',
    'You have not been charged, and your seat stands. To try again, open your own link.',
  ],
  processing: [
    'Processing Confirmation',
    'We are waiting for your payment to be confirmed. This page updates by itself.',
  ],
  'under-review': [
    'Processing Confirmation',
    'We have your payment, and need to check it against the booking.',
  ],
  returned: ['Nothing was left to pay', 'Your payment is being refunded in full.'],
} as const

type Props = { req: PayloadRequest; token: string; paymentIntent: string }

/** Where a traveller returns from paying their share. It has only their own figures. */
export async function ShareOutcome({ req, token, paymentIntent }: Props) {
  const outcome = await shareOutcome(req, token, paymentIntent)
  if (!outcome) return <DeadEnd text="If you have paid, whoever booked has the receipt." />
  const { booking, travellerId, state } = outcome
  const [title, text] = wording[state]
  const trip = await tripOf(req, booking)
  const share =
    booking.status === 'confirmed' ? shareRows(shareStatement(booking, travellerId)) : []
  const intro = (
    <>
      <p className="lead" role="status">
        {text}
      </p>
      {state === 'balance-paid' && <TourPlate {...{ req, booking }} />}
    </>
  )
  return (
    <>
      <OutcomeEffects waiting={state === 'processing'} finished={false} paid={false} />
      <TaskPage title={title} intro={intro}>
        <TrialBanner mode={booking.mode} />
        <Rows
          rows={[
            verbatimRow(['Reference', booking.reference]),
            ['Tour', trip.title],
            ['Dates', trip.dates],
            ...share,
          ]}
        />
      </TaskPage>
    </>
  )
}
