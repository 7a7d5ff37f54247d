import { addMonths, type Day } from '@/lib/base/day'
import type { Waiver } from './questions'
import type { Traveller } from './travellers'

const ADULT_AGE = 18

/** A traveller's row notes each of their signatures, so that a list of bookings needs no more reads. */
export type Signed = { waiver: string; on: Day; byGuardian: boolean; travellerName: string }

export const signedBy = ({ waiversSigned }: Traveller) => (waiversSigned ?? []) as Signed[]

/** Undefined without a date of birth. */
export const isMinorOn = ({ birthDate }: Traveller, day: Day) =>
  birthDate ? addMonths(birthDate, ADULT_AGE * 12) > day : undefined

const wordsOf = (name: string) => name.match(/[\p{L}\p{M}]+/gu) ?? []

const letters = new Intl.Collator('en', { sensitivity: 'base' })

const areAllIn = (words: string[], others: string[]) =>
  words.every((word) => others.some((other) => letters.compare(word, other) === 0))

/** A name may gain or lose words, such as a passport's middle name, and still be the same person's. */
export function isForThem({ name }: Traveller, signedFor: string) {
  const [now, then] = [wordsOf(name ?? ''), wordsOf(signedFor)]
  return areAllIn(now, then) || areAllIn(then, now)
}

/**
 * A signature stops counting if another name is typed over the traveller's. It also stops if the date
 * of birth, given later, shows that a minor signed alone, or a guardian for an adult.
 */
export const standingSignatures = (traveller: Traveller) =>
  signedBy(traveller).filter(
    ({ on, byGuardian, travellerName }) =>
      isForThem(traveller, travellerName) &&
      (isMinorOn(traveller, on) ?? byGuardian) === byGuardian,
  )

export const hasSigned = (traveller: Traveller, { id }: Waiver) =>
  standingSignatures(traveller).some(({ waiver }) => waiver === id)
