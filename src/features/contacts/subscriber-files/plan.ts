import { MAX_TAGS } from '@/features/contacts/subscribers/tags'
import { DAY_MS } from '@/lib/base/clock'
import type { Consent, Subscriber } from '@/payload-types'
import { readText } from './cells'
import { DETAILS, latest, type Details, type Entry } from './read-entry'

type Moments = 'confirmedAt' | 'optedInAt' | 'unsubscribedAt'

/** What we already hold about an address. */
export type Held = {
  subscriber?: Pick<
    Subscriber,
    'status' | 'confirmedBy' | 'tags' | 'formerAddresses' | keyof Details
  > &
    Partial<Record<Moments, Date | null>>
  /** The subscriber who had confirmed this address, and has another now. */
  moved?: Held['subscriber']
  consent?: Pick<Consent, 'status'> & { givenAt?: Date; withdrawnAt?: Date | null }
  /** `datedAt` equals `at` while the only opt-outs are a file's, with dates. Any other moves `at`. */
  suppression?: { at: Date; datedAt?: Date; deletedAt?: Date }
}

type Fields = Record<string, unknown>

/** What one entry does. Of a record, only the fields given are written. */
export type Plan = {
  status?: Subscriber['status']
  subscriber?: Fields
  consent?: Fields
  suppression?: Held['suppression'] | 'lift'
  /** The opt-out also holds for the address that the person has moved to. */
  followsMove?: boolean
  notes: string[]
} & ({ outcome: 'added' | 'updated' | 'unchanged' } | { outcome: 'skipped'; reason: string })

export const writes = (plan: Plan) =>
  Boolean(plan.subscriber ?? plan.consent ?? plan.suppression ?? plan.followsMove)

/** A day without a time lasts until its end. */
export const isAfter = (optIn: Date | null | undefined, optOut: Date | null | undefined) =>
  Boolean(optIn && optOut && +optIn > +optOut + (+optOut % DAY_MS ? 0 : DAY_MS - 1))

export const isOnlyDatedByFile = ({ suppression }: Held) =>
  Boolean(suppression?.datedAt && +suppression.datedAt === +suppression.at)

export const confirmedByLinkAt = (subscriber: Held['subscriber']) =>
  (subscriber?.confirmedBy === 'link' && subscriber.confirmedAt) || undefined

export const lastOptIn = (subscriber: Held['subscriber']) =>
  latest([subscriber?.optedInAt ?? undefined, confirmedByLinkAt(subscriber)])

/** The details that differ from those stored. None is blanked, and no tag is taken off. */
export function newDetails(entry: Entry, known: Held['subscriber']) {
  const fields: Fields = known ? {} : { source: 'Import' }
  for (const field of DETAILS) {
    const value = entry.details[field]
    if (field === 'name' && entry.nameIsGuess && known?.name) continue
    if (value && value !== readText(known?.[field] ?? '')) fields[field] = value
  }
  const had = known?.tags ?? []
  const tags = [...new Set([...had, ...(entry.tags ?? [])])]
  if (tags.length > had.length && had.length < MAX_TAGS) fields.tags = tags.slice(0, MAX_TAGS)
  const isLater = entry.optedInAt && entry.optedInAt > (lastOptIn(known) ?? new Date(0))
  if (isLater && !(known && entry.marked)) fields.optedInAt = entry.optedInAt
  const notes = tags.length > MAX_TAGS ? [`Only ${MAX_TAGS} tags were kept.`] : []
  return { fields, notes }
}
