import { decideOptOut } from './opt-out-rules'
import { isAfter, isOnlyDatedByFile, newDetails, type Held, type Plan } from './plan'
import type { Entry } from './read-entry'

const IMPORTED_WORDING = 'Imported from a file, which gave the date and source but not the wording.'
const WITHDRAWN = 'No advertising consent was stored: this person has withdrawn it.'
const STILL_CONFIRMED = 'This person is already confirmed here, and stays so for now.'
const BACK = 'This person opted in after the opt-out that an earlier file gave, and is confirmed.'
const REFUSED_WORDING = 'None: an imported file said that this person refuses advertising.'
const ENDS_CONSENT = 'The row says no to advertising, so this person’s consent is withdrawn.'
const CONSENTED_AGAIN =
  'This person agreed to advertising again after withdrawing, and that stands.'

type ConsentPlan = Pick<Plan, 'consent'> & { note?: string }

/** A refusal is stored even without a consent to end, or an older list would give one. */
function refusalToStore({ consent: held, subscriber, suppression }: Held, at: Date): ConsentPlan {
  const withdrawn = { status: 'withdrawn', withdrawnAt: at }
  // An erased address stays a hash alone.
  if (!held && suppression && !subscriber) return {}
  if (!held)
    return { consent: { ...withdrawn, source: 'Import', wording: REFUSED_WORDING, givenAt: at } }
  if (held.status === 'withdrawn') return {}
  // The row has no date, so it is the refusal that we already knew of, if there was one.
  if (isAfter(held.givenAt, held.withdrawnAt)) return { note: CONSENTED_AGAIN }
  return { consent: withdrawn, note: ENDS_CONSENT }
}

function consentToStore(
  { consent, refusesAds }: Entry,
  held: Held,
  status: 'pending' | 'confirmed',
  at: Date,
): ConsentPlan {
  if (refusesAds) return refusalToStore(held, at)
  if (!consent || held.consent?.status === 'confirmed') return {}
  // A withdrawal still holds while a newly ticked box awaits its confirmation.
  if (held.consent?.status === 'withdrawn' || held.consent?.withdrawnAt) return { note: WITHDRAWN }
  if (held.consent?.status === status) return {}
  const confirmation = status === 'confirmed' && { confirmedAt: at }
  return { consent: { ...consent, status, wording: IMPORTED_WORDING, ...confirmation } }
}

const skip = (reason: string, notes: string[] = []): Plan => ({ outcome: 'skipped', reason, notes })

/** What one entry does to the list. Only an opt-out lowers a status. */
function decideListing(entry: Entry, held: Held, optedIn: boolean, at: Date): Plan {
  const { email, marked } = entry
  if (marked === 'left') return decideOptOut(entry, held, at)

  const known = held.subscriber
  const wasConfirmed = known?.status === 'confirmed'
  const confirms = optedIn && !marked
  // A file can outdate another file's opt-out, but never one that was made here.
  const isBack =
    confirms && isOnlyDatedByFile(held) && isAfter(entry.optedInAt, known?.unsubscribedAt)
  if ((held.suppression || known?.status === 'unsubscribed') && !isBack)
    return skip(`${email} has unsubscribed, or was deleted or erased. No file can bring them back.`)
  if (held.moved) return skip(`${email} is the earlier address of a subscriber who has a new one.`)
  if (marked === 'never') return skip(`${email} is marked as never subscribed in the file.`)

  const status = wasConfirmed || confirms ? 'confirmed' : 'pending'
  const { fields, notes } = newDetails(entry, known)
  if (status !== known?.status) fields.status = status
  if (confirms && !wasConfirmed) Object.assign(fields, { confirmedAt: at, confirmedBy: 'import' })
  const isInDoubt = wasConfirmed && marked === 'unclear'
  const { consent, note } = consentToStore(entry, held, isInDoubt ? 'pending' : status, at)
  const subscriber = Object.keys(fields).length ? fields : undefined
  const changed = subscriber || consent ? 'updated' : 'unchanged'
  const remarks = [note, isBack && BACK, isInDoubt && STILL_CONFIRMED]
  return {
    outcome: known ? changed : 'added',
    status,
    subscriber,
    consent,
    suppression: isBack ? 'lift' : undefined,
    notes: [...entry.notes, ...notes, ...remarks.flatMap((remark) => remark || [])],
  }
}

export function decide(entry: Entry, held: Held, optedIn: boolean, at: Date): Plan {
  const plan = decideListing(entry, held, optedIn, at)
  if (plan.outcome !== 'skipped' || !entry.refusesAds) return plan
  const { consent, note } = refusalToStore(held, at)
  return consent ? { ...plan, consent, notes: [...plan.notes, ...(note ? [note] : [])] } : plan
}
