import type { PayloadRequest, Where } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { endpoint } from '@/lib/cms/endpoint'
import { ERASED } from '@/lib/cms/erase'
import { operatorDay } from '@/lib/env/operator-day'

type Condition = [field: string, operator: string, value: string]

type Queue = {
  collection: 'inquiries' | 'quotes' | 'bookings' | 'refunds' | 'reviews' | 'messages'
  /** Completes "Show those …". */
  what: string
  /** A record waits if it meets all the conditions of any one group. A list's filter can say the same. */
  anyOf: Condition[][]
}

export type Waiting = Queue & { count: number }

const is = (field: string, value: string): Condition => [field, 'equals', value]

/** The part of Today that one indexed count can find, since every screen asks for it. */
const queues = (): Queue[] => [
  { collection: 'inquiries', what: 'not yet answered', anyOf: [[is('status', 'new')]] },
  {
    collection: 'quotes',
    what: 'with changes asked',
    anyOf: [[is('needsAnswer', 'true'), ['title', 'not_equals', ERASED]]],
  },
  {
    collection: 'bookings',
    what: 'in need of you',
    anyOf: [
      [is('needsAttention', 'true')],
      [['cancellationRequest.at', 'exists', 'true']],
      [['proposedRefundCents', 'greater_than', '0']],
      [
        is('status', 'confirmed'),
        ['dueCents', 'greater_than', '0'],
        ['nextDueDate', 'less_than', operatorDay()],
      ],
    ],
  },
  {
    collection: 'refunds',
    what: 'to pay by hand',
    anyOf: [[is('status', 'failed')], [is('status', 'owed')]],
  },
  {
    collection: 'reviews',
    what: 'not yet read',
    anyOf: [[is('isUnread', 'true'), ['status', 'exists', 'true']]],
  },
  { collection: 'messages', what: 'not delivered', anyOf: [[is('status', 'failed')]] },
]

const whereOf = ({ collection, anyOf }: Queue): Where => ({
  ...(collection !== 'messages' && countedWhere(collection)),
  or: anyOf.map((all) => ({
    and: all.map(([field, operator, value]) => ({ [field]: { [operator]: value } })),
  })),
})

async function countWaiting({ payload, user }: PayloadRequest): Promise<Waiting[]> {
  const counted = await Promise.all(
    queues().map(async (queue) => {
      const { collection } = queue
      const where = whereOf(queue)
      const { totalDocs } = await payload.count({ collection, where, user, overrideAccess: false })
      return { ...queue, count: totalDocs }
    }),
  )
  return counted.filter(({ count }) => count > 0)
}

export const waitingEndpoint = endpoint({
  method: 'get',
  path: '/to-do',
  allow: 'staff',
  handle: async (req) => ({ waiting: await countWaiting(req) }),
})
