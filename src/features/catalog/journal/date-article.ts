import type { CollectionBeforeChangeHook } from 'payload'
import { now } from '@/lib/base/clock'
import { invalidField } from '@/lib/base/errors'
import { operatorDay } from '@/lib/env/operator-day'
import type { Article } from '@/payload-types'

/** An article without a date gets the moment at which it is published, by hand or on schedule. */
export const dateArticle: CollectionBeforeChangeHook<Article> = ({
  data,
  originalDoc,
  context,
}) => {
  // A version from before the first publishing has no date, and must not make the article new again.
  const date = data.publishedAt ?? (context.isRestoringVersion ? originalDoc?.publishedAt : null)
  if (data._status !== 'published') return date ? { ...data, publishedAt: date } : data
  if (Number.isNaN(new Date(date ?? 0).getTime())) return data
  if (!date || new Date(date) <= now()) return { ...data, publishedAt: date ?? now().toISOString() }
  if (operatorDay(new Date(date)) === operatorDay())
    return { ...data, publishedAt: now().toISOString() }
  throw invalidField(
    'publishedAt',
    'This day has not come yet. To publish later, empty the date and schedule the article.',
  )
}
