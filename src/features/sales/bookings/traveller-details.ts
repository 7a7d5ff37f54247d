import type { Privacy } from '@/lib/cms/privacy'

export type Choice = { value: string; label: string }

/** A calendar day, a time as HH:MM, a line of text, or one of some choices. */
export type DetailInput = 'day' | 'time' | { maxLength: number } | { choices: Choice[] }

export type Detail = { label: string; privacy: Privacy; input: DetailInput; hint?: string }

/**
 * What can be known of each traveller, each in a field of its own. The stored fields, the forms,
 * their checks and the manifest's CSV are all made from this. A tour says which it asks.
 */
const details = {
  name: {
    label: 'Name as in the passport',
    privacy: 'personal',
    input: { maxLength: 200 },
  },
  birthDate: { label: 'Date of birth', privacy: 'sensitive', input: 'day' },
  nationality: {
    label: 'Nationality',
    privacy: 'sensitive',
    input: { maxLength: 100 },
  },
  passportExpiry: { label: 'Passport expiry', privacy: 'sensitive', input: 'day' },
  diet: {
    label: 'Diet',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    hint: 'Allergies and preferences.',
  },
  emergencyContact: {
    label: 'Emergency contact',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    hint: 'A name and a phone number.',
  },
  insurance: {
    label: 'Insurance',
    privacy: 'sensitive',
    input: { maxLength: 500 },
    hint: 'The insurer and the policy number.',
  },
  roomSharing: {
    label: 'Room sharing',
    privacy: 'personal',
    input: { maxLength: 200 },
    hint: 'Whom you would like to share with.',
  },
  roomType: {
    label: 'Room type',
    privacy: 'personal',
    input: {
      choices: [
        { value: 'single', label: 'Single' },
        { value: 'twin', label: 'Twin (two beds)' },
        { value: 'double', label: 'Double (one bed)' },
      ],
    },
    hint: 'Your wish. A single room may cost extra.',
  },
  passportNumber: { label: 'Passport number', privacy: 'sensitive', input: { maxLength: 50 } },
  medicalNotes: {
    label: 'Medical notes',
    privacy: 'sensitive',
    input: { maxLength: 1000 },
    hint: 'Conditions or medicines that your guide should know of.',
  },
  arrivalDate: { label: 'Arrival date', privacy: 'sensitive', input: 'day' },
  arrivalTime: { label: 'Arrival time', privacy: 'sensitive', input: 'time', hint: 'Local time.' },
  arrivalFlight: {
    label: 'Arrival flight',
    privacy: 'sensitive',
    input: { maxLength: 100 },
    hint: 'Its number, such as TK378, or how else you arrive.',
  },
  departureDate: { label: 'Departure date', privacy: 'sensitive', input: 'day' },
  departureTime: {
    label: 'Departure time',
    privacy: 'sensitive',
    input: 'time',
    hint: 'Local time.',
  },
  departureFlight: {
    label: 'Departure flight',
    privacy: 'sensitive',
    input: { maxLength: 100 },
    hint: 'Its number, such as TK379, or how else you leave.',
  },
} satisfies Record<string, Detail>

export type DetailName = keyof typeof details

export const travellerDetails: Record<DetailName, Detail> = details

export const detailNames = Object.keys(details) as DetailName[]

export const isDetail = (name: string): name is DetailName => Object.hasOwn(details, name)

/** These are always in the manifest's CSV, and a call without `shown` replaces all that are asked. */
export const BASIC_DETAILS = detailNames.slice(0, detailNames.indexOf('roomType'))
