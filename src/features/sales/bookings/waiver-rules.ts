import { addMonths, type Day } from '@/lib/base/day'
import type { Waiver } from './questions'
import type { Traveller } from './travellers'

const ADULT_AGE = 18

/** A traveller's row notes each of their signatures, so that a list of bookings needs no more reads. */
export type Signed = { waiver: string; on: Day; byGuardian: boolean }

export const signedBy = ({ waiversSigned }: Traveller) => (waiversSigned ?? []) as Signed[]

/** Undefined without a date of birth. */
export const isMinorOn = ({ birthDate }: Traveller, day: Day) =>
  birthDate ? addMonths(birthDate, ADULT_AGE * 12) > day : undefined

/** A signature stops counting if the date of birth, given later, shows that a minor signed alone, or a guardian for an adult. */
export const hasSigned = (traveller: Traveller, { id }: Waiver) =>
  signedBy(traveller).some(
    ({ waiver, on, byGuardian }) =>
      waiver === id && (isMinorOn(traveller, on) ?? byGuardian) === byGuardian,
  )
