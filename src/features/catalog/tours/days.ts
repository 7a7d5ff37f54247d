import type { Tour } from '@/payload-types'

export type TourDay = NonNullable<Tour['itinerary']>[number]

/** A day's places in order. The first is stored on the day itself, and gives its light times. */
export const placesOf = ({ placeName, latitude, longitude, morePlaces }: TourDay) => [
  { name: placeName, latitude, longitude },
  ...(morePlaces ?? []),
]

export const placeNamesOf = (day: TourDay) =>
  placesOf(day).flatMap(({ name }) => name?.trim() || [])

/** Every place of a tour, with the number of its day. */
export const routeOf = (days: TourDay[]) =>
  days.flatMap((day, index) => placesOf(day).map((place) => ({ ...place, day: index + 1 })))
