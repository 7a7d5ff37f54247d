import { randomUUID } from 'node:crypto'
import { Banner, Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { alertsOf, alertText } from '@/features/sales/bookings/alerts'
import { tripOf } from '@/features/sales/bookings/describe'
import { stateAt } from '@/features/sales/bookings/rules'
import { bookingStates } from '@/features/sales/bookings/states'
import { entriesOf } from '@/features/sales/ledger/entries'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { refundsWhere } from '@/features/sales/ledger/refunds'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { zoneName } from '@/lib/base/time-zone'
import { trialNotice } from '@/lib/base/trial-notice'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import type { Input } from '../panels/action-input'
import { Figures, listWhere } from '../panels/figures'
import { KeepFresh } from './keep-fresh'

const amount: Input = {
  name: 'amountCents',
  label: 'Amount in euros',
  type: 'euros',
  required: true,
}

const paidBy: Input = {
  name: 'method',
  label: 'Paid by',
  type: 'select',
  options: (['transfer', 'cash'] as const).map((value) => ({
    value,
    label: paymentMethods[value],
  })),
}

/** The top of a booking: what needs a decision, the money, and what staff can do. */
export async function MoneyPanel({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const booking = await findOrRefuse(req, 'bookings', id)
  const trip = await tripOf(req, booking)
  const entries = await entriesOf(req, booking.id)
  const underWay = await refundsWhere(req, {
    booking: { equals: id },
    status: { in: ['requested', 'pending'] },
  })
  const { status, paidCents, dueCents, needsAttention } = booking
  const [path, ledger, notice] = [
    `/api/bookings/${id}`,
    listWhere('payments', 'booking', booking.id),
    trialNotice(booking.mode),
  ]
  const isOpen = status !== 'confirmed' && status !== 'cancelled'

  return (
    <div className="ct-stack">
      {underWay.some((refund) => refund.status === 'requested') && <KeepFresh />}
      {notice && <Banner type="info">{notice}</Banner>}
      {needsAttention &&
        alertsOf(booking)
          .map(alertText)
          .map((reason, index) => (
            <Banner key={index} type="error">
              {reason}
            </Banner>
          ))}
      <h3>{bookingStates[stateAt(booking, now())].label}</h3>
      <p>
        {count(booking.groupSize, 'traveller')} on{' '}
        <Link href={`/admin/departures/${idOf(booking.departure)}`} prefetch={false}>
          {trip.title}, {trip.dates}
        </Link>
        . {isOpen && `${formatEuros(booking.firstPaymentCents)} is due on booking.`}
        {status === 'confirmed' &&
          Number(dueCents) > 0 &&
          `The balance is due on ${formatDay(booking.balanceDueDate)} (${zoneName(trip.timeZone)}).`}
      </p>
      <Figures
        figures={[
          { label: 'Paid', value: formatEuros(paidCents ?? 0), href: ledger },
          { label: 'Due', value: formatEuros(dueCents ?? 0), href: ledger },
          ...underWay.map((refund) => ({
            label: 'Being refunded',
            value: formatEuros(refund.amountCents),
            href: `/admin/collections/refunds/${refund.id}`,
          })),
        ]}
      />
      {entries.length > 0 && (
        <table className="ct-table">
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.id}>
                <td>{formatDay(operatorDay(new Date(entry.createdAt)))}</td>
                <td>
                  <Link href={`/admin/collections/payments/${entry.id}`} prefetch={false}>
                    {entryKinds[entry.kind]}
                  </Link>
                </td>
                <td>{paymentMethods[entry.provider]}</td>
                <td>
                  {entry.currency === 'eur'
                    ? formatEuros(entry.amountCents)
                    : `${entry.amountCents / 100} ${entry.currency.toUpperCase()}`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="ct-row">
        {needsAttention && (
          <ActionButton label="I have dealt with this" path={`${path}/mark-seen`} />
        )}
        {isOpen && Boolean(paidCents) && (
          <ActionButton
            label="Confirm the seats"
            path={`${path}/confirm`}
            question="Confirm this booking with what has been paid? The traveller is told."
          />
        )}
        <ActionForm
          label="Record a payment"
          path={`${path}/transfer`}
          fixed={{ key: randomUUID() }}
          inputs={[amount, paidBy]}
          question="It is written into the ledger, where only a reversing entry can correct it."
        />
        {hasRole(req.user, 'owner') && Boolean(paidCents) && (
          <ActionForm
            label="Refund"
            path={`${path}/refund`}
            fixed={{ key: randomUUID() }}
            inputs={[amount, { name: 'reason', label: 'Reason', type: 'text', required: true }]}
            question="Card and PayPal payments go back by themselves; a transfer or cash is yours to pay back. This cannot be undone."
          />
        )}
      </div>
    </div>
  )
}
