import { travellerDetails, type DetailName } from './traveller-details'

type Ready = { title: string; details: DetailName[] }

const one = (name: DetailName): Ready => ({ title: travellerDetails[name].label, details: [name] })

/** The questions that a tour can ask without wording them. Each is asked of each traveller. */
export const READY_QUESTIONS = {
  name: one('name'),
  birthDate: one('birthDate'),
  nationality: one('nationality'),
  passportNumber: one('passportNumber'),
  passportExpiry: one('passportExpiry'),
  emergencyContact: one('emergencyContact'),
  insurance: one('insurance'),
  diet: one('diet'),
  medicalNotes: one('medicalNotes'),
  roomType: one('roomType'),
  roomSharing: one('roomSharing'),
  arrival: { title: 'Arrival flight', details: ['arrivalDate', 'arrivalTime', 'arrivalFlight'] },
  departure: {
    title: 'Departure flight',
    details: ['departureDate', 'departureTime', 'departureFlight'],
  },
} satisfies Record<string, Ready>

type ReadyName = keyof typeof READY_QUESTIONS

export const isReady = (kind: string | null | undefined): kind is ReadyName =>
  Object.hasOwn(READY_QUESTIONS, kind ?? '')

export const isLaterPart = (name: string) =>
  Object.values<Ready>(READY_QUESTIONS).some(
    ({ details }) => details.indexOf(name as DetailName) > 0,
  )

export const OWN_KINDS = {
  text: 'text',
  choice: 'a choice',
  date: 'a date',
  yesNo: 'yes or no',
  file: 'a file',
}

const REQUIRED: ReadyName[] = [
  'name',
  'birthDate',
  'nationality',
  'passportExpiry',
  'emergencyContact',
  'insurance',
]
const OPTIONAL: ReadyName[] = ['diet', 'roomType', 'roomSharing']

/** What a tour asks unless it says otherwise. */
export const standardRows = () =>
  [...REQUIRED, ...OPTIONAL].map((kind) => ({ kind, required: REQUIRED.includes(kind) }))
