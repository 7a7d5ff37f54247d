import { notFound } from 'next/navigation'
import type { PayloadRequest } from 'payload'
import { summariesOf } from '@/features/catalog/departures/summaries'
import { bookingsWhere } from '@/features/sales/bookings/queries'
import { HOLDING } from '@/features/sales/bookings/rules'
import { isId } from '@/lib/cms/relation'

/** What the head and every tab of a departure's page start from. */
export async function departurePage(req: PayloadRequest, id: unknown) {
  const departure =
    isId(id) &&
    (await req.payload.findByID({ collection: 'departures', id, depth: 0, disableErrors: true }))
  const [summary] = departure ? await summariesOf(req.payload, [departure]) : []
  if (!summary) notFound()
  const bookings = await bookingsWhere(req, {
    departure: { equals: id },
    ...(summary.state !== 'cancelled' && { status: { in: ['confirmed', ...HOLDING] } }),
  })
  return { req, ...summary, bookings }
}

export type DeparturePage = Awaited<ReturnType<typeof departurePage>>
