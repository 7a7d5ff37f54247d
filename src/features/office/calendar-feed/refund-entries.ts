import type { PayloadRequest } from 'payload'
import { lastDayToRefund } from '@/features/office/today/refund-tasks'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { groupBy } from '@/lib/base/lists'
import { count } from '@/lib/base/words'
import { onDay, type Entry } from './entry'

/** The last days for the refunds that wait for a person, as Today counts them down. */
export async function refundEntries(req: PayloadRequest): Promise<Entry[]> {
  const asked = await bookingsWhere(req, { 'cancellationRequest.refundCents': { greater_than: 0 } })
  const proposed = await bookingsWhere(req, { proposedRefundCents: { greater_than: 0 } })
  const { docs: unpaid } = await req.payload.find({
    collection: 'refunds',
    where: { status: { in: ['failed', 'owed'] }, ...countedWhere('refunds') },
    depth: 0,
    pagination: false,
    req,
  })
  const owedSince = [
    ...asked.flatMap(({ cancellationRequest }) => cancellationRequest?.at ?? []),
    ...proposed.map(({ refundOwedAt, updatedAt }) => refundOwedAt ?? updatedAt),
    ...unpaid.map(({ owedAt, createdAt }) => owedAt ?? createdAt),
  ]
  return [...groupBy(owedSince, lastDayToRefund)].map(([day, owed]) => ({
    id: `refunds-${day}`,
    title: `Last day for ${count(owed.length, 'refund')}`,
    detail: 'Today lists the refunds that are owed.',
    path: '/admin',
    ...onDay(day),
  }))
}
