import { decideOptOut } from './opt-out-rules'
import { isAfter, hasOnlyImportedOptOuts, changedDetails, type Existing, type Plan } from './plan'
import type { Entry } from './read-entry'

const IMPORTED_WORDING = 'Imported from a file, which gave the date and source but not the wording.'
const WITHDRAWN = 'No advertising consent was stored: this person has withdrawn it.'
const STILL_CONFIRMED = 'This person is already confirmed here, and stays so for now.'
const OPTED_IN_AGAIN =
  'This person opted in after the opt-out that an earlier file gave, and is confirmed.'
const REFUSED_WORDING = 'None: an imported file said that this person refuses advertising.'
const ENDS_CONSENT = 'The row says no to advertising, so this person’s consent is withdrawn.'
const CONSENTED_AGAIN =
  'This person agreed to advertising again after withdrawing, so their consent is kept.'

type ConsentPlan = Pick<Plan, 'consent'> & { note?: string }

/**
 * A refusal is stored even when there is no consent to withdraw. Otherwise importing an older list
 * would create a consent.
 */
function refusalToStore(
  { consent: stored, subscriber, suppression }: Existing,
  at: Date,
): ConsentPlan {
  const withdrawn = { status: 'withdrawn', withdrawnAt: at }
  // An erased address is stored only as a hash, so no consent record is created for it.
  if (!stored && suppression && !subscriber) return {}
  if (!stored)
    return { consent: { ...withdrawn, source: 'Import', wording: REFUSED_WORDING, givenAt: at } }
  if (stored.status === 'withdrawn') return {}
  // The row has no date, so assume that it repeats the refusal that we already know of, if any.
  if (isAfter(stored.givenAt, stored.withdrawnAt)) return { note: CONSENTED_AGAIN }
  return { consent: withdrawn, note: ENDS_CONSENT }
}

function consentToStore(
  { consent, refusesAds }: Entry,
  existing: Existing,
  status: 'pending' | 'confirmed',
  at: Date,
): ConsentPlan {
  if (refusesAds) return refusalToStore(existing, at)
  if (!consent || existing.consent?.status === 'confirmed') return {}
  // An earlier withdrawal still applies while a new consent awaits confirmation.
  if (existing.consent?.status === 'withdrawn' || existing.consent?.withdrawnAt)
    return { note: WITHDRAWN }
  if (existing.consent?.status === status) return {}
  const confirmation = status === 'confirmed' && { confirmedAt: at }
  return { consent: { ...consent, status, wording: IMPORTED_WORDING, ...confirmation } }
}

const skip = (reason: string, notes: string[] = []): Plan => ({ outcome: 'skipped', reason, notes })

/** Plans one entry's change to the subscriber list. Only an opt-out lowers a status. */
function decideListing(entry: Entry, existing: Existing, optedIn: boolean, at: Date): Plan {
  const { email, marked } = entry
  if (marked === 'left') return decideOptOut(entry, existing, at)

  const known = existing.subscriber
  const wasConfirmed = known?.status === 'confirmed'
  const confirms = optedIn && !marked
  // A later opt-in in a file can override an imported opt-out, but never an opt-out made here.
  const hasResubscribed =
    confirms && hasOnlyImportedOptOuts(existing) && isAfter(entry.optedInAt, known?.unsubscribedAt)
  if ((existing.suppression || known?.status === 'unsubscribed') && !hasResubscribed)
    return skip(`${email} has unsubscribed, or was deleted or erased. No file can bring them back.`)
  if (existing.moved)
    return skip(`${email} is the earlier address of a subscriber who has a new one.`)
  if (marked === 'never') return skip(`${email} is marked as never subscribed in the file.`)

  const status = wasConfirmed || confirms ? 'confirmed' : 'pending'
  const { fields, notes } = changedDetails(entry, known)
  if (status !== known?.status) fields.status = status
  if (confirms && !wasConfirmed) Object.assign(fields, { confirmedAt: at, confirmedBy: 'import' })
  const isUnclear = wasConfirmed && marked === 'unclear'
  const { consent, note } = consentToStore(entry, existing, isUnclear ? 'pending' : status, at)
  const subscriber = Object.keys(fields).length ? fields : undefined
  const changed = subscriber || consent ? 'updated' : 'unchanged'
  const remarks = [note, hasResubscribed && OPTED_IN_AGAIN, isUnclear && STILL_CONFIRMED]
  return {
    outcome: known ? changed : 'added',
    status,
    subscriber,
    consent,
    suppression: hasResubscribed ? 'lift' : undefined,
    notes: [...entry.notes, ...notes, ...remarks.flatMap((remark) => remark || [])],
  }
}

export function decide(entry: Entry, existing: Existing, optedIn: boolean, at: Date): Plan {
  const plan = decideListing(entry, existing, optedIn, at)
  if (plan.outcome !== 'skipped' || !entry.refusesAds) return plan
  const { consent, note } = refusalToStore(existing, at)
  return consent ? { ...plan, consent, notes: [...plan.notes, ...(note ? [note] : [])] } : plan
}
