import { entryRows } from '@/features/office/books/entry-rows'
import { dayPaid } from '@/features/sales/ledger/entries'
import { entryKinds, formatAmount, paymentMethods } from '@/features/sales/ledger/labels'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { hasRole } from '@/lib/cms/access'
import { feeText } from '../books/cells'
import { LinkButton } from '../panels/link-button'
import { Badge, Panel } from '../panels/panel'
import { KnownFacts, momentOf, Standing } from '../records/parts'
import { recordView } from '../records/record-view'
import { TrialBadge } from '../records/status-badge'
import { bookingFacts } from './booking-facts'

/** The other methods have only a key of our own. */
const referenceLabels: Record<string, string> = {
  stripe: 'Reference at Stripe',
  paypal: 'Reference at PayPal',
}

export const PaymentView = recordView('payments', async (req, entry) => {
  const { kind, amountCents, adjustmentCents, provider } = entry
  const booking = await bookingFacts(req, entry)
  const [row] = hasRole(req.user, 'owner') ? await entryRows(req.payload, [entry.id]) : []
  const amount = formatAmount({ ...entry, amountCents: Math.abs(amountCents) })
  const direction = amountCents > 0 ? 'came in' : 'went out'
  const day = formatDay(dayPaid(entry))
  const moved = amountCents ? `${amount} ${direction} on ${day}.` : 'No money moved.'
  const referenceLabel = referenceLabels[provider]
  return {
    title: [entryKinds[kind], booking?.payer].filter(Boolean).join(': '),
    body: (
      <>
        <Standing
          badges={
            <>
              <Badge tone={kind === 'charge' ? 'good' : 'plain'}>{entryKinds[kind]}</Badge>
              <TrialBadge req={req} mode={entry.mode} />
            </>
          }
          next={`${moved} ${booking ? 'Refunds and corrections are made on the booking.' : 'It belongs to no booking.'}`}
        >
          {booking && <LinkButton label="Open the booking" href={booking.href} />}
        </Standing>
        <Panel title="Details">
          <KnownFacts
            facts={{
              Amount: formatAmount(entry),
              Method: paymentMethods[provider],
              'Provider’s fee': row?.fee && feeText(row),
              'Change to the price': adjustmentCents && formatEuros(adjustmentCents),
              ...booking?.facts,
              Recorded: momentOf(entry.createdAt),
              ...(referenceLabel && { [referenceLabel]: entry.providerId }),
              Note: entry.note,
            }}
          />
        </Panel>
      </>
    ),
  }
})
