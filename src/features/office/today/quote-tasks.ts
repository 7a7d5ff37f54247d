import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { quotesWhere } from '@/features/trips/quotes/queries'
import { ERASED } from '@/lib/cms/erase'
import { adminPath, formatDistance, taskList } from './task-list'

export async function changesAsked(req: PayloadRequest) {
  const quotes = await quotesWhere(req, {
    ...countedWhere('quotes'),
    needsAnswer: { equals: true },
    title: { not_equals: ERASED },
  })
  return taskList(
    'Quotes with changes asked',
    quotes.toReversed().map(({ id, name, title, changeRequests, updatedAt }) => ({
      title: name,
      detail: `Waiting ${formatDistance(changeRequests?.at(-1)?.at ?? updatedAt)} · ${title}`,
      href: adminPath('quotes', id),
    })),
  )
}
