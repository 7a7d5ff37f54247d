import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { rangeOf } from '@/features/sales/payments/amount-range'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { paymentMethods } from '@/features/sales/payments/methods'
import {
  bearingOn,
  shareRows,
  shareStatement,
  takesShare,
} from '@/features/sales/payments/share-to-pay'
import { shareOutcomePath, type Seat } from '@/features/trips/traveller-links/links'
import type { Door } from '@/features/trips/traveller-page/components/door'
import { PayByLink } from '@/features/trips/traveller-page/components/pay-by-link'
import { laterPayment } from '@/features/trips/traveller-page/components/paying'
import { now } from '@/lib/base/clock'
import { dayIn } from '@/lib/base/time-zone'
import { Rows } from '@/ui/rows'

type Props = Seat & { req: PayloadRequest; door: Door; trip: Trip }

async function PayShare({ req, booking, traveller: { id }, door, trip }: Props) {
  const share = shareStatement(booking, id)
  if (!share.dueCents) return <p>Your share is paid.</p>
  const attempts = await attemptsOf(req, booking.id)
  if (bearingOn(id, attempts).some(({ status }) => status === 'processing'))
    return <p className="banner">A payment is being processed. It shows here once it is through.</p>

  const methods = await paymentMethods(req.payload)
  // A transfer names only the booking, so it would count for the whole party.
  if (!takesShare(booking, id, attempts) || !(methods?.stripe || methods?.paypal))
    return <p>It cannot be paid here. Please settle it with whoever booked.</p>
  const today = dayIn(trip.timeZone, now())
  const range = rangeOf(share, today)
  const { text, dueLabel } = laterPayment(share, range.dueCents, today)
  return (
    <>
      <p>{text} Whoever booked sees your payment, and a refund goes back the way you paid.</p>
      <PayByLink
        key={share.dueCents}
        {...{ door, range, dueLabel }}
        shown={{ leftCents: share.dueCents }}
        methods={{ ...methods, transfer: false }}
        confirmationPath={shareOutcomePath(req, booking, id)}
      />
    </>
  )
}

export const Share = (props: Props) => (
  <>
    <Rows rows={shareRows(shareStatement(props.booking, props.traveller.id))} strong={2} />
    <PayShare {...props} />
  </>
)
