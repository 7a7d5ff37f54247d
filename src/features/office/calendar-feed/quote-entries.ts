import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { onDay, type Entry } from './entry'

export async function quoteEntries(req: PayloadRequest): Promise<Entry[]> {
  const { docs } = await req.payload.find({
    collection: 'quotes',
    where: { status: { equals: 'sent' }, ...countedWhere('quotes') },
    select: { acceptBy: true },
    pagination: false,
    req,
  })
  return docs.map(({ id, acceptBy }) => ({
    id: `quote-${id}`,
    title: 'A quote expires',
    detail: 'The last day on which the client can accept it.',
    path: `/admin/collections/quotes/${id}`,
    ...onDay(acceptBy),
  }))
}
