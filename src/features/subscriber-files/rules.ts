import { decideOptOut } from './opt-out-rules'
import { isAfter, isOnlyDatedByFile, newDetails, type Held, type Plan } from './plan'
import type { Entry } from './read-entry'

const IMPORTED_WORDING = 'Imported from a file, which gave the date and source but not the wording.'
const WITHDRAWN = 'No advertising consent was stored: this person has withdrawn it.'
const STILL_CONFIRMED = 'This person is already confirmed here, and stays so for now.'
const BACK = 'This person opted in after the opt-out that an earlier file gave, and is confirmed.'

function consentToStore({ consent }: Entry, held: Held, status: 'pending' | 'confirmed', at: Date) {
  if (!consent || held.consent?.status === 'confirmed') return {}
  // A withdrawal still holds while a newly ticked box awaits its confirmation.
  if (held.consent?.status === 'withdrawn' || held.consent?.withdrawnAt) return { note: WITHDRAWN }
  if (held.consent?.status === status) return {}
  const confirmation = status === 'confirmed' && { confirmedAt: at }
  return { consent: { ...consent, status, wording: IMPORTED_WORDING, ...confirmation } }
}

const skip = (reason: string, notes: string[] = []): Plan => ({ outcome: 'skipped', reason, notes })

/** What one entry does to the list. Only an opt-out lowers a status. */
export function decide(entry: Entry, held: Held, optedIn: boolean, at: Date): Plan {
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
