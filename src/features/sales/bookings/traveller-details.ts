import type { Privacy } from '@/lib/cms/privacy'

export type Detail = {
  label: string
  privacy: Privacy
  /** A calendar day, or a line of text with at most this many characters. */
  input: 'day' | { maxLength: number }
  /** The traveller is reminded while it is empty. */
  isNeeded?: boolean
  hint?: string
}

/**
 * What each traveller fills in. The stored fields, the form on the private page, its checks and the
 * manifest's CSV are all made from this.
 */
const details = {
  name: {
    label: 'Name as in the passport',
    privacy: 'personal',
    input: { maxLength: 200 },
    isNeeded: true,
  },
  birthDate: { label: 'Date of birth', privacy: 'sensitive', input: 'day', isNeeded: true },
  nationality: {
    label: 'Nationality',
    privacy: 'sensitive',
    input: { maxLength: 100 },
    isNeeded: true,
  },
  passportExpiry: { label: 'Passport expiry', privacy: 'sensitive', input: 'day', isNeeded: true },
  diet: {
    label: 'Diet',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    hint: 'Optional. Allergies and preferences.',
  },
  emergencyContact: {
    label: 'Emergency contact',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    isNeeded: true,
    hint: 'A name and a phone number.',
  },
  insurance: {
    label: 'Insurance',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    isNeeded: true,
    hint: 'The insurer and the policy number.',
  },
  roomSharing: {
    label: 'Room sharing',
    privacy: 'personal',
    input: { maxLength: 200 },
    hint: 'Optional. Whom you would like to share with.',
  },
} satisfies Record<string, Detail>

export type DetailName = keyof typeof details

export const travellerDetails: Record<DetailName, Detail> = details

export const detailNames = Object.keys(details) as DetailName[]

export const neededDetails = detailNames.filter((name) => travellerDetails[name].isNeeded)

export const byDetail = <T>(value: (name: DetailName) => T) =>
  Object.fromEntries(detailNames.map((name) => [name, value(name)])) as Record<DetailName, T>
