import { referenceAmong, type Keys } from './row-keys'

export type Known = { reference: string; isConfirmed: boolean; keys: string[] }

/** `same`: the booking is this row. `changed`: it is, but some details may differ. */
export type Match = { as: 'same' | 'changed' | 'similar'; booking: Known }

type Step = { key: keyof Keys; as: Match['as']; needsSameReference?: true }

const STEPS: Step[] = [
  { key: 'row', as: 'same' },
  { key: 'holder', as: 'changed' },
  { key: 'figures', as: 'changed', needsSameReference: true },
  { key: 'figures', as: 'similar' },
  { key: 'reference', as: 'similar' },
  { key: 'email', as: 'similar', needsSameReference: true },
  { key: 'name', as: 'similar', needsSameReference: true },
]

function haveTwoReferences({ reference }: Keys, { keys }: Known) {
  const stored = referenceAmong(keys)
  return reference && stored && reference !== stored
}

/**
 * Pairs rows with stored bookings, the surest pairs first. A booking accounts for one row only, so
 * a person's second row is new if their first is in the file too.
 */
export function matchRows<Row extends { keys: Keys }>(rows: Row[], bookings: Known[]) {
  const unpaired = new Map<string | undefined, Set<Known>>()
  for (const booking of bookings)
    for (const key of booking.keys) unpaired.set(key, (unpaired.get(key) ?? new Set()).add(booking))

  const matches = new Map<Row, Match>()
  for (const { key, as, needsSameReference } of STEPS) {
    for (const row of rows.filter((each) => !matches.has(each))) {
      for (const booking of unpaired.get(row.keys[key]) ?? []) {
        if (needsSameReference && haveTwoReferences(row.keys, booking)) continue
        matches.set(row, { as, booking })
        for (const own of booking.keys) unpaired.get(own)?.delete(booking)
        break
      }
    }
  }
  return matches
}
