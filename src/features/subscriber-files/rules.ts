import type { Consent, Subscriber } from '@/payload-types'
import { readText } from './cells'
import { DETAILS, type Details, type Entry } from './read-entry'

/** What we already hold about an address. */
export type Held = {
  subscriber?: Pick<Subscriber, 'status' | keyof Details>
  consent?: Pick<Consent, 'status'> & { withdrawnAt?: unknown }
  suppressed: boolean
}

type Skip = { outcome: 'skipped'; reason: string; notes: string[] }

type Change = {
  outcome: 'added' | 'updated' | 'unchanged'
  status: 'pending' | 'confirmed'
  /** The fields to write. The rest stay as they are. */
  subscriber: Details & Record<string, unknown>
  consent?: Record<string, unknown>
  notes: string[]
}

const IMPORTED_WORDING = 'Imported from a file, which gave the date and source but not the wording.'
const WITHDRAWN = 'No advertising consent was stored: this person has withdrawn it.'
const STILL_A_RECIPIENT =
  'This person is a confirmed subscriber here, and stays one. Delete the subscriber if the file is right.'

function reasonToSkip({ email, marked }: Entry, { subscriber, suppressed }: Held) {
  if (suppressed || subscriber?.status === 'unsubscribed')
    return `${email} has unsubscribed or asked to be erased. Only they can sign up again.`
  return marked === 'left' && `${email} is marked as unsubscribed or cleaned in the file.`
}

function consentToStore({ consent }: Entry, held: Held, status: Change['status'], at: Date) {
  if (!consent || held.consent?.status === 'confirmed') return {}
  // A withdrawal still holds while a newly ticked box awaits its confirmation.
  if (held.consent?.status === 'withdrawn' || held.consent?.withdrawnAt) return { note: WITHDRAWN }
  if (held.consent?.status === status) return {}
  const confirmation = status === 'confirmed' && { confirmedAt: at }
  return { consent: { ...consent, status, wording: IMPORTED_WORDING, ...confirmation } }
}

/** What one entry does to the list. It never blanks a detail or lowers a status. */
export function decide(entry: Entry, held: Held, optedIn: boolean, at: Date): Skip | Change {
  const known = held.subscriber
  const wasConfirmed = known?.status === 'confirmed'
  const reason = reasonToSkip(entry, held)
  if (reason) {
    const notes = wasConfirmed && !held.suppressed ? [STILL_A_RECIPIENT] : []
    return { outcome: 'skipped', reason, notes }
  }

  const status = wasConfirmed || (optedIn && !entry.marked) ? 'confirmed' : 'pending'
  const subscriber: Change['subscriber'] = known ? {} : { status, source: 'Import' }
  for (const field of DETAILS) {
    const value = entry.details[field]
    if (field === 'name' && entry.nameIsGuess && known?.name) continue
    if (value && value !== readText(known?.[field] ?? '')) subscriber[field] = value
  }
  if (status === 'confirmed' && !wasConfirmed)
    Object.assign(subscriber, { status, confirmedAt: at, confirmedBy: 'import' })

  const { consent, note } = consentToStore(entry, held, status, at)
  const changed = consent || Object.keys(subscriber).length ? 'updated' : 'unchanged'
  const notes = note ? [...entry.notes, note] : entry.notes
  return { outcome: known ? changed : 'added', status, subscriber, consent, notes }
}
