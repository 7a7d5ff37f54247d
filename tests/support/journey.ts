import { today } from '@/features/office/today/queries'
import { setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { newDeparture, newRequest, records, traveller } from './shop'

/** The first day of a departure that tests count back from. */
export const START = `${new Date().getFullYear() + 2}-10-10`

/** Sets the clock to 10:00 UTC, this many days before `START`. */
export const goTo = (daysBefore: number) =>
  setClock(new Date(`${addDays(START, -daysBefore)}T10:00Z`))

/** Creates a six-day departure that begins `later` days after `START`. */
export const datedDeparture = (fields = {}, later = 0) =>
  newDeparture({ startDate: addDays(START, later), endDate: addDays(START, later + 5), ...fields })

export const travelNotes = {
  guide: 'Bring a tripod.',
  coordinator: 'Tamar, +995 555 0199',
  meetingPoint: 'Arrivals hall, 09:00',
}

export const passport = {
  name: 'Nino Beridze',
  birthDate: '1980-02-29',
  nationality: 'Georgian',
  passportExpiry: '2099-01-01',
  diet: 'No walnuts',
  emergencyContact: 'Giorgi, +995 555 0101',
  insurance: 'Policy 4711',
  roomSharing: 'With Ana',
}

/** Sets the clock to 120 days before `START`, and makes a booking whose booking fee is paid. */
export async function booked(details = {}, fields = {}, provider?) {
  goTo(120)
  const departure = await datedDeparture(fields)
  return Object.assign(await traveller(departure, details).book(provider), { departure })
}

export const auditOf = async (record: string) =>
  (await records('audit-log', { record })).map(({ action, actor }) => [action, actor])

/** Returns the headings of the lists on the Today screen that link to this record. */
export const onToday = async (id: string) =>
  (await today(await newRequest())).lists
    .filter(({ tasks }) => tasks.some(({ href }) => href.includes(id)))
    .map(({ heading }) => heading)
