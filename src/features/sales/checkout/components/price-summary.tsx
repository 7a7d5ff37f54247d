import type { Quote } from '@/features/sales/bookings/quote'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { Rows, type Row } from '@/ui/rows'

type Props = { quote: Quote & { dueNowCents?: number }; trip: Row[] }

const rowIf = (cents: number, label: string): Row[] => (cents ? [[label, formatEuros(cents)]] : [])

export function PriceSummary({ quote, trip }: Props) {
  const { priceCents, firstPaymentCents, dueNowCents = firstPaymentCents, balanceDueDate } = quote
  const balance = priceCents - firstPaymentCents
  const above: Row[] = [
    ...trip,
    ['Full price', formatEuros(priceCents)],
    ...rowIf(firstPaymentCents - dueNowCents, 'Already paid'),
  ]
  return (
    <Rows
      strong={above.length}
      rows={[
        ...above,
        [balance ? 'Booking fee, due now' : 'Due now, in full', formatEuros(dueNowCents)],
        ...rowIf(balance, `Remaining balance, due ${formatDay(balanceDueDate)}`),
      ]}
    />
  )
}
