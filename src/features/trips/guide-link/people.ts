import { extrasOnRow, type ManifestRow } from '@/features/sales/bookings/manifest'
import { facts, verbatim, type Fact } from '@/features/trips/offline/parts'
import { withPhoneLinks } from '@/features/trips/offline/phones'
import type { Section } from '@/features/trips/offline/sheet'
import { describeRoom, roomWith, type Guest, type RoomPlan } from '@/features/trips/rooms/plan'
import { formatDay, isDay } from '@/lib/base/day'
import { markup } from '@/lib/base/html'
import { count } from '@/lib/base/words'

type Text = string | null | undefined

const SAYS_NOTHING = /^\s*(no|none|nothing|n\/?a|no allerg(y|ies)|[-–—/])?[\s.]*$/i

/** Special requests count, because people mention allergies there at checkout. */
function healthNotes({ traveller, booking, isFirst }: ManifestRow) {
  const requests = !traveller.isBooker
    ? `Requests from ${booking.name}, who booked`
    : booking.groupSize > 1
      ? 'Requests for their party'
      : 'Special requests'
  const notes: [string, Text][] = [
    ['Allergies and diet', traveller.diet],
    ['Medical notes', traveller.medicalNotes],
    [requests, isFirst ? booking.specialRequests : undefined],
  ]
  return notes.filter(([, text]) => !SAYS_NOTHING.test(text ?? ''))
}

/** Allergies and medical notes come first, then other requests. */
function urgency({ row }: Guest) {
  if (healthNotes({ ...row, isFirst: false }).length) return 2
  return healthNotes(row).length ? 1 : 0
}

const day = (text: Text) => (isDay(text) ? formatDay(text) : text)

const passportFacts = ({ traveller }: ManifestRow): Fact[] => [
  ['Born', day(traveller.birthDate)],
  ['Nationality', traveller.nationality],
  ['Passport', traveller.passportNumber && verbatim(traveller.passportNumber)],
  ['Valid until', day(traveller.passportExpiry)],
]

/** Only the booker gives a phone number. */
export function phoneOf({ booking, traveller }: ManifestRow) {
  if (!booking.phone) return undefined
  const isOwn = traveller.isBooker || traveller.name === booking.name
  return markup`${withPhoneLinks(booking.phone)}${!isOwn && markup` <span class="small whose">The number of ${verbatim(booking.name)}, who booked</span>`}`
}

function card(plan: RoomPlan, { id, name, row }: Guest, showsPassports: boolean) {
  const { emergencyContact, insurance } = row.traveller
  const room = roomWith(plan, id)
  const alerts = healthNotes(row).map(
    ([label, text]) =>
      markup`<p class="alert lines"><span class="label">${label}</span>${text}</p>`,
  )
  const details = facts([
    ['Phone', phoneOf(row)],
    ['Emergency', emergencyContact && withPhoneLinks(emergencyContact)],
    ['Insurance', insurance && withPhoneLinks(insurance, { onlyInternational: true })],
    ['Room', room && describeRoom(room, id)],
    ['Extras', extrasOnRow(row).join(', ')],
    ...(showsPassports ? passportFacts(row) : []),
  ])
  return markup`<article class="entry"><h3 translate="no">${name}</h3>${alerts}${details}</article>`
}

export function peopleSection(plan: RoomPlan, showsPassports: boolean): Section {
  const guests = plan.guests.toSorted(
    (a, b) => urgency(b) - urgency(a) || a.name.localeCompare(b.name, 'en'),
  )
  const cards = guests.map((guest) => card(plan, guest, showsPassports))
  return {
    id: 'people',
    title: guests.length ? count(guests.length, 'traveller') : 'Travellers',
    short: 'People',
    body: guests.length ? markup`${cards}` : markup`<p>Nobody has a confirmed booking yet.</p>`,
  }
}
