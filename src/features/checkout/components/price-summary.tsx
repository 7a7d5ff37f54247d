import type { Quote } from '@/features/bookings/quote'
import { formatDay } from '@/lib/day'
import { formatEuros } from '@/lib/money'
import { Rows } from '@/ui/rows'

export function PriceSummary({ quote, trip }: { quote: Quote; trip: [string, string][] }) {
  const { priceCents, firstPaymentCents, balanceDueDate } = quote
  const balance = priceCents - firstPaymentCents
  return (
    <Rows
      strong={trip.length + 1}
      rows={[
        ...trip,
        ['Full price', formatEuros(priceCents)],
        [balance ? 'Booking fee, due now' : 'Due now, in full', formatEuros(firstPaymentCents)],
        ...(balance
          ? [
              [
                `Remaining balance, due ${formatDay(balanceDueDate)}`,
                formatEuros(balance),
              ] satisfies [string, string],
            ]
          : []),
      ]}
    />
  )
}
