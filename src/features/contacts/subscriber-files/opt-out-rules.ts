import {
  confirmedByLinkAt,
  isAfter,
  hasOnlyImportedOptOuts,
  lastOptIn,
  changedDetails,
} from './plan'
import type { Existing, Plan } from './plan'
import type { Entry } from './read-entry'

const OPTED_IN_AGAIN = 'This person opted in again after that opt-out, and stays confirmed.'
const UNDATED =
  'This person had confirmed through our own link. The file does not say when they opted out, so the opt-out counts as more recent and they are unsubscribed. They can sign up again.'
const CONFIRMED_AT_NEW_ADDRESS =
  'This person has since opted in under a new address, and stays confirmed there.'
const NEW_ADDRESS_UNSUBSCRIBED = 'This person has a new address here, which is unsubscribed too.'
const WAS_CONFIRMED = 'This person was a confirmed subscriber here, and is unsubscribed.'

/** Plans a row that says "opted out". It applies whether or not the list is marked as opted in. */
export function decideOptOut(entry: Entry, existing: Existing, at: Date): Plan {
  const { email, leftAt } = entry
  const { subscriber: known, suppression } = existing
  // Staff can undo a deletion but not an opt-out, so a deletion does not count as an opt-out.
  const isOnlyDeleted = suppression?.deletedAt && +suppression.deletedAt === +suppression.at
  const suppressedAt = isOnlyDeleted ? undefined : suppression?.at
  // If the row has no date, assume that it repeats the opt-out that we already know of, if any.
  const since = leftAt ?? suppressedAt ?? known?.unsubscribedAt
  const endsConsent =
    existing.consent &&
    existing.consent.status !== 'withdrawn' &&
    !isAfter(existing.consent.givenAt, since)
  const skip = {
    outcome: 'skipped' as const,
    reason: `${email} is marked as unsubscribed or cleaned in the file.`,
    consent: endsConsent ? { status: 'withdrawn', withdrawnAt: at } : undefined,
    notes: [],
  }

  const wasConfirmed = known?.status === 'confirmed'
  const linkAt = confirmedByLinkAt(known)
  if (wasConfirmed && (isAfter(linkAt, since) || isAfter(lastOptIn(known), leftAt)))
    return { ...skip, notes: [OPTED_IN_AGAIN] }

  if (existing.moved && existing.moved.status !== 'unsubscribed') {
    // An opt-out without a date most likely means that the person's old mailbox was closed.
    const isOutdated = leftAt
      ? isAfter(lastOptIn(existing.moved), leftAt)
      : confirmedByLinkAt(existing.moved)
    if (isOutdated) return { ...skip, notes: [CONFIRMED_AT_NEW_ADDRESS] }
    return { ...skip, appliesToNewAddress: true, notes: [NEW_ADDRESS_UNSUBSCRIBED] }
  }

  // An erased address is stored only as a hash, so no subscriber is created for it.
  if (suppression && !known) return isOnlyDeleted ? { ...skip, suppression: { at } } : skip
  if (suppression && known?.status === 'unsubscribed') {
    if (!hasOnlyImportedOptOuts(existing)) return skip
    if (!leftAt) return { ...skip, suppression: { at: suppression.at } }
    const isLater = leftAt > (known.unsubscribedAt ?? at)
    return isLater ? { ...skip, subscriber: { unsubscribedAt: leftAt } } : skip
  }

  const subscriber = {
    ...(known ? { confirmationSentAt: null } : changedDetails(entry, known).fields),
    status: 'unsubscribed',
    unsubscribedAt: leftAt ?? at,
    unsubscribedBy: 'import',
  }
  return {
    ...skip,
    status: 'unsubscribed',
    subscriber,
    // `at` is the time of the import, not the date in the file, because a restore keeps only the
    // opt-outs recorded after its backup was made.
    suppression: leftAt && !suppression ? { at, datedAt: at } : { at },
    notes: wasConfirmed ? [linkAt && !leftAt ? UNDATED : WAS_CONFIRMED] : [],
  }
}
