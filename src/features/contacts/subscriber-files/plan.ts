import { MAX_TAGS } from '@/features/contacts/subscribers/tags'
import { DAY_MS } from '@/lib/base/clock'
import { readText } from '@/lib/tables/cells'
import type { Consent, Subscriber } from '@/payload-types'
import { DETAILS, latest, type Details, type Entry } from './read-entry'

type DateFields = 'confirmedAt' | 'optedInAt' | 'unsubscribedAt'

/** What the database already holds about an address. */
export type Existing = {
  subscriber?: Pick<
    Subscriber,
    'status' | 'confirmedBy' | 'tags' | 'formerAddresses' | keyof Details
  > &
    Partial<Record<DateFields, Date | null>>
  /** The subscriber who confirmed this address and has since changed to another. */
  moved?: Existing['subscriber']
  consent?: Pick<Consent, 'status'> & { givenAt?: Date; withdrawnAt?: Date | null }
  /**
   * `datedAt` equals `at` as long as every opt-out came from an imported file with a date. Any
   * other opt-out changes `at`.
   */
  suppression?: { at: Date; datedAt?: Date; deletedAt?: Date }
}

type Fields = Record<string, unknown>

/** The changes that one entry causes. Only the fields given here are written to each record. */
export type Plan = {
  status?: Subscriber['status']
  subscriber?: Fields
  consent?: Fields
  suppression?: Existing['suppression'] | 'lift'
  /** The opt-out also applies to the person's new address. */
  appliesToNewAddress?: boolean
  notes: string[]
} & ({ outcome: 'added' | 'updated' | 'unchanged' } | { outcome: 'skipped'; reason: string })

export const hasWrites = (plan: Plan) =>
  Boolean(plan.subscriber ?? plan.consent ?? plan.suppression ?? plan.appliesToNewAddress)

/** An opt-out date without a time counts as the end of that day. */
export const isAfter = (optIn: Date | null | undefined, optOut: Date | null | undefined) =>
  Boolean(optIn && optOut && +optIn > +optOut + (+optOut % DAY_MS ? 0 : DAY_MS - 1))

export const hasOnlyImportedOptOuts = ({ suppression }: Existing) =>
  Boolean(suppression?.datedAt && +suppression.datedAt === +suppression.at)

export const confirmedByLinkAt = (subscriber: Existing['subscriber']) =>
  (subscriber?.confirmedBy === 'link' && subscriber.confirmedAt) || undefined

export const lastOptIn = (subscriber: Existing['subscriber']) =>
  latest([subscriber?.optedInAt ?? undefined, confirmedByLinkAt(subscriber)])

/**
 * Returns the details that differ from the stored ones. It never clears a field or removes a tag.
 */
export function changedDetails(entry: Entry, known: Existing['subscriber']) {
  const fields: Fields = known ? {} : { source: 'Import' }
  for (const field of DETAILS) {
    const value = entry.details[field]
    if (field === 'name' && entry.nameIsGuess && known?.name) continue
    if (value && value !== readText(known?.[field] ?? '')) fields[field] = value
  }
  const storedTags = known?.tags ?? []
  const tags = [...new Set([...storedTags, ...(entry.tags ?? [])])]
  if (tags.length > storedTags.length && storedTags.length < MAX_TAGS)
    fields.tags = tags.slice(0, MAX_TAGS)
  const isLater = entry.optedInAt && entry.optedInAt > (lastOptIn(known) ?? new Date(0))
  if (isLater && !(known && entry.marked)) fields.optedInAt = entry.optedInAt
  const notes = tags.length > MAX_TAGS ? [`Only ${MAX_TAGS} tags were kept.`] : []
  return { fields, notes }
}
