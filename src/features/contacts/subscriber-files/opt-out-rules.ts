import { confirmedByLinkAt, isAfter, isOnlyDatedByFile, lastOptIn, newDetails } from './plan'
import type { Held, Plan } from './plan'
import type { Entry } from './read-entry'

const CAME_BACK = 'This person opted in again after that opt-out, and stays confirmed.'
const UNDATED =
  'This person had confirmed through our own link. The file does not say when they opted out, so it is taken as the later wish and they are unsubscribed. They can sign up again.'
const MOVED_ON = 'This person has since opted in under a new address, and stays confirmed there.'
const LEFT_BOTH = 'This person has a new address here, which is unsubscribed too.'
const WAS_CONFIRMED = 'This person was a confirmed subscriber here, and is unsubscribed.'

/** What a row that says "opted out" does, whether or not the list has opted in. */
export function decideOptOut(entry: Entry, held: Held, at: Date): Plan {
  const { email, leftAt } = entry
  const { subscriber: known, suppression } = held
  // Staff can undo a deletion, but not an opt-out.
  const isOnlyDeleted = suppression?.deletedAt && +suppression.deletedAt === +suppression.at
  const stoppedAt = isOnlyDeleted ? undefined : suppression?.at
  // Without a date, it is the opt-out that we already knew of, if there was one.
  const since = leftAt ?? stoppedAt ?? known?.unsubscribedAt
  const endsConsent =
    held.consent && held.consent.status !== 'withdrawn' && !isAfter(held.consent.givenAt, since)
  const skip = {
    outcome: 'skipped' as const,
    reason: `${email} is marked as unsubscribed or cleaned in the file.`,
    consent: endsConsent ? { status: 'withdrawn', withdrawnAt: at } : undefined,
    notes: [],
  }

  const wasConfirmed = known?.status === 'confirmed'
  const linkAt = confirmedByLinkAt(known)
  if (wasConfirmed && (isAfter(linkAt, since) || isAfter(lastOptIn(known), leftAt)))
    return { ...skip, notes: [CAME_BACK] }

  if (held.moved && held.moved.status !== 'unsubscribed') {
    // Without a date, it is most likely the end of the mailbox that they have since replaced.
    const isOutdated = leftAt
      ? isAfter(lastOptIn(held.moved), leftAt)
      : confirmedByLinkAt(held.moved)
    if (isOutdated) return { ...skip, notes: [MOVED_ON] }
    return { ...skip, followsMove: true, notes: [LEFT_BOTH] }
  }

  // An erased address stays a hash alone.
  if (suppression && !known) return isOnlyDeleted ? { ...skip, suppression: { at } } : skip
  if (suppression && known?.status === 'unsubscribed') {
    if (!isOnlyDatedByFile(held)) return skip
    if (!leftAt) return { ...skip, suppression: { at: suppression.at } }
    const isLater = leftAt > (known.unsubscribedAt ?? at)
    return isLater ? { ...skip, subscriber: { unsubscribedAt: leftAt } } : skip
  }

  const subscriber = {
    ...(known ? { confirmationSentAt: null } : newDetails(entry, known).fields),
    status: 'unsubscribed',
    unsubscribedAt: leftAt ?? at,
    unsubscribedBy: 'import',
  }
  return {
    ...skip,
    status: 'unsubscribed',
    subscriber,
    // `at` is when we learnt of it, since a restore carries forward what came after its archive.
    suppression: leftAt && !suppression ? { at, datedAt: at } : { at },
    notes: wasConfirmed ? [linkAt && !leftAt ? UNDATED : WAS_CONFIRMED] : [],
  }
}
