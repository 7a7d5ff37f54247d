import { tooFewNote } from '@/features/catalog/departures/offer'
import { isPackage, lastDayToCancel, nightsOf } from '@/features/catalog/departures/package-rules'
import type { Trip } from '@/features/catalog/departures/queries'
import { companyOf, insurerOf } from '@/features/platform/company/company'
import { factsBlock, under, type Block } from '@/features/platform/papers/paper'
import { addDays, formatDay } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import type { Site } from '@/payload-types'
import type { Particulars } from './particulars'

// The parts that a traveller sees before paying, and that their contract then prints.

export const FORM_TITLE = 'Standard information for package travel'

function groupSize({ group, tour }: Particulars, trip: Trip) {
  const { capacity, minimumGroup } = group
  const decideBy = lastDayToCancel({ ...trip, ...group }, tour.stay)
  const most = `At most ${count(capacity, 'traveller')}.`
  return minimumGroup && decideBy ? `${most} ${tooFewNote(minimumGroup, decideBy)}` : most
}

export function stayRows(
  stay: Particulars['tour']['stay'],
  trip: Pick<Trip, 'startDate' | 'endDate'>,
): [string, string][] {
  if (stay?.nightsBefore == null && stay?.nightsAfter == null) return []
  const at = (day: string, place?: string | null) =>
    [formatDay(day), place].filter(Boolean).join(', ')
  return [
    ['Check-in', at(addDays(trip.startDate, -(stay.nightsBefore ?? 0)), stay.checkInPlace)],
    ['Check-out', at(addDays(trip.endDate, stay.nightsAfter ?? 0), stay.checkOutPlace)],
  ]
}

export function tripFacts(particulars: Particulars, trip: Trip) {
  const { places, stay, facts } = particulars.tour
  const nights = nightsOf(trip, stay)
  return factsBlock([
    ['Destinations', places],
    ['Nights', nights > 0 && String(nights)],
    ...stayRows(stay, trip),
    ['Group size', groupSize(particulars, trip)],
    ...facts,
  ])
}

export const itineraryBlocks = ({ tour }: Particulars, { startDate }: Trip) =>
  tour.days.flatMap(({ title, blocks }, index): Block[] => {
    const day = `Day ${index + 1}, ${formatDay(addDays(startDate, index))}`
    return [{ type: 'subheading', text: title ? `${day}: ${title}` : day }, ...blocks]
  })

const listOf = (items: string[]): Block[] => (items.length ? [{ type: 'list', items }] : [])

export const inclusionBlocks = ({ tour }: Particulars) => [
  ...under('Included', listOf(tour.included), 'subheading'),
  ...under('Not included', listOf(tour.excluded), 'subheading'),
]

export const isPackageTrip = ({ tour }: Particulars, trip: Trip) => isPackage(trip, tour.stay)

export const formBlocks = (particulars: Particulars, trip: Trip) =>
  isPackageTrip(particulars, trip) ? particulars.form : []

export function protectionRows(site: Site, particulars: Particulars, trip: Trip) {
  const company = companyOf(site)
  return [
    ['Insolvency protection', isPackageTrip(particulars, trip) && insurerOf(company)],
    ['Emergency phone', company.emergencyPhone],
  ] satisfies Parameters<typeof factsBlock>[0]
}
