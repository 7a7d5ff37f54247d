import type { PayloadRequest } from 'payload'
import type { BookableDeparture } from '@/features/catalog/departures/queries'
import { countedWhere, siteMode } from '@/features/platform/trade-mode/rules'
import { formatDay, type Day } from '@/lib/base/day'
import { slugify } from '@/lib/base/slug'
import { loaded } from '@/lib/cms/relation'
import { quote } from '@/lib/tables/cells'

/** A row's tour, and either its departure or the reason why it has none. */
export type Found = { tourId?: string } & (
  { departure: BookableDeparture; reason?: undefined } | { departure?: undefined; reason: string }
)

function choose(onThatDay: BookableDeparture[], title: string, startDate: Day): Found {
  const [departure, another] = onThatDay.filter(({ cancelledAt }) => !cancelledAt)
  const day = formatDay(startDate)
  if (!onThatDay.length)
    return {
      reason: `${title} has no departure that starts on ${day}. Add it, or correct the date.`,
    }
  if (!departure) return { reason: `The departure of ${title} on ${day} is cancelled.` }
  if (another)
    return {
      reason: `More than one departure of ${title} starts on ${day}, and the row does not say which it means.`,
    }
  if (siteMode() === 'live' && (departure.isSample || departure.policy.isSample))
    return {
      reason: `${departure.name} or its policy is still marked as a sample, so it cannot be booked.`,
    }
  return { departure, tourId: departure.tour.id }
}

/** Finds departures by a tour's title or slug and a start date. Unpublished tours and past dates count. */
export async function departureFinder(req: PayloadRequest) {
  const select = { title: true, slug: true } as const
  const tours = await req.payload.find({
    collection: 'tours',
    select,
    depth: 0,
    sort: 'createdAt',
    pagination: false,
    req,
  })
  const departures = await req.payload.find({
    collection: 'departures',
    where: countedWhere('departures'),
    depth: 1,
    populate: { tours: select },
    pagination: false,
    req,
  })
  const whole = departures.docs.filter((each): each is BookableDeparture =>
    Boolean(loaded(each.tour) && loaded(each.policy)),
  )
  const named = tours.docs.map((tour) => ({
    ...tour,
    names: [slugify(tour.slug ?? ''), slugify(tour.title ?? '')],
  }))

  function find(typed: string, startDate: Day): Found {
    const name = slugify(typed)
    const matching = named.filter(({ names }) => name && names.includes(name))
    const [tour] = matching
    if (!tour)
      return { reason: `There is no tour ${quote(typed)}. Use a tour’s title or its slug.` }
    const onThatDay = whole.filter(
      (each) => each.startDate === startDate && matching.some(({ id }) => id === each.tour.id),
    )
    return { tourId: tour.id, ...choose(onThatDay, tour.title, startDate) }
  }

  const known = new Map<string, Found>()
  return (typed: string, startDate: Day) => {
    const key = `${startDate} ${typed}`
    const found = known.get(key) ?? find(typed, startDate)
    known.set(key, found)
    return found
  }
}
