import { hasPosition } from '@/features/catalog/maps/position'
import type { Tour } from '@/payload-types'

export type TourDay = NonNullable<Tour['itinerary']>[number]

/** A day's places in order. The first is stored on the day itself, and gives its light times. */
export const placesOf = ({ placeName, latitude, longitude, morePlaces }: TourDay) => [
  { name: placeName, latitude, longitude },
  ...(morePlaces ?? []),
]

export const placeNamesOf = (day: TourDay) =>
  placesOf(day).flatMap(({ name }) => name?.trim() || [])

/** "Kutaisi: market, river and dome" gives "Kutaisi". */
const shortTitle = ({ title }: TourDay) => title?.split(/[:,]| [-–—] /)[0]

/** Every place of a tour, with the number of its day. A day's title stands in for a missing name. */
export const routeOf = (days: TourDay[]) =>
  days.flatMap((day, index) =>
    placesOf({ ...day, placeName: day.placeName?.trim() || shortTitle(day) }).map((place) => ({
      ...place,
      day: index + 1,
    })),
  )

/** The places of a one-day tour, such as a city walk, each with a number of its own. */
export const stopsOf = (day: TourDay) =>
  routeOf([day])
    .filter((place, index) => index > 0 || day.placeName?.trim() || hasPosition(place))
    .map((place, index) => ({ ...place, day: index + 1 }))
