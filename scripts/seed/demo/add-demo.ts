import type { CollectionSlug, Payload } from 'payload'
import { totalDay } from '@/features/analytics/daily-totals'
import { inquirySources } from '@/features/contacts/inquiries/sources'
import { updateInquiryTotals } from '@/features/office/reports/inquiry-totals'
import { removeRecords } from '@/features/office/trial/remove-records'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { published } from '@/lib/cms/access'
import { modelOf } from '@/lib/db/model'
import { operatorDay, startOfOperatorDay } from '@/lib/env/operator-day'
import { createRandom, times, type Random } from '../../random'
import { addBookings, type Checkout } from './bookings'
import { addBooks } from './books'
import { addCampaigns } from './campaigns'
import { someConsent, someInquiry, someSubscriber } from './contacts'
import { addPackingList } from './documents'
import { addRoomsAndFlights } from './on-the-trip'
import { addMessages } from './messages'
import { addPapers } from './papers'
import { somePerson } from './people'
import { addReviews } from './reviews'
import { addQuotes } from './quotes'
import { someVisit } from './visits'

type DemoSize = { visits: number; inquiries: number }

const DAYS = 365
const BATCH = 5000
const LEAST_SUBSCRIBERS = 260

/** Spreads activity over the past year, for a growing business with seasons and busy Sundays. */
function daysOfPastYear(random: Random) {
  const days = times(DAYS, (index) => {
    const day = addDays(operatorDay(), index + 1 - DAYS)
    const season = 1 + 0.25 * Math.sin((index / DAYS) * 4 * Math.PI)
    const weekday = [1.3, 1.05, 1, 1, 0.95, 0.8, 0.9][new Date(day).getUTCDay()] ?? 1
    return { day, weight: (1 + index / DAYS) * season * weekday * random.between(0.7, 1.3) }
  })
  const whole = days.reduce((sum, { weight }) => sum + weight, 0)
  let before = 0
  return days.map(({ day, weight }) => {
    const [from, to] = [before / whole, (before += weight) / whole]
    const start = startOfOperatorDay(day).getTime()
    const length = Math.min(22 * 3_600_000, now().getTime() - start)
    return {
      day,
      /**
       * Returns a random time for each record in this day's share of `total`. The shares add up to
       * exactly `total`.
       */
      moments: (total: number) =>
        times(
          Math.round(total * to) - Math.round(total * from),
          () => new Date(start + length * Math.sqrt(random.between(0, 1))),
        ),
    }
  })
}

function batches(payload: Payload) {
  const waiting = new Map<CollectionSlug, object[]>()
  async function flush() {
    for (const [slug, records] of waiting)
      if (records.length)
        await modelOf(payload, slug).collection.insertMany(records, { ignoreUndefined: true })
    waiting.clear()
  }
  async function insert(slug: CollectionSlug, records: object[]) {
    const all = (waiting.get(slug) ?? []).concat(records)
    waiting.set(slug, all)
    if (all.length >= BATCH) await flush()
  }
  return { insert, flush }
}

async function toursOnSite(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'tours',
    where: published,
    depth: 0,
    pagination: false,
  })
  if (!docs.length)
    throw new Error('Demo data needs a published tour. "npm run seed" adds the samples.')
  return docs.map((tour) => ({
    id: tour.id,
    slug: tour.slug ?? '',
    title: tour.title,
    source: inquirySources(tour).page,
  }))
}

/** Replaces any earlier demo data with a made-up year that ends today. */
export async function addDemo(payload: Payload, size: DemoSize) {
  if (siteMode() === 'live')
    throw new Error('Demo data is for trying things out, and this site is live.')
  const tours = await toursOnSite(payload)
  await removeRecords(payload, ['demo'])

  const random = createRandom('demo')
  const { insert, flush } = batches(payload)
  const subscribers = Math.max(LEAST_SUBSCRIBERS, Math.round(size.inquiries / 4))
  const checkouts: Checkout[] = []
  let [people, consents] = [0, 0]

  for (const [index, { day, moments }] of daysOfPastYear(random).entries()) {
    await insert(
      'sessions',
      moments(size.visits).map((at) => someVisit(random, tours, day, at)),
    )

    const asking = moments(size.inquiries).map((at) => ({
      person: somePerson(random, ++people),
      at,
    }))
    await insert(
      'inquiries',
      asking.map(({ person, at }) => someInquiry(random, tours, person, at, index >= DAYS - 2)),
    )

    // Some people who inquire also subscribe or book, so that one person appears in several
    // collections.
    const signing = moments(subscribers).map((at, place) => ({
      at,
      person: (random.chance(0.6) && asking[place]?.person) || somePerson(random, ++people),
    }))
    await insert(
      'subscribers',
      signing.map(({ person, at }) => someSubscriber(random, person, at)),
    )
    const consenting = signing.filter(() => consents++ % 4)
    await insert(
      'consents',
      consenting.map(({ person, at }) => someConsent(person, at)),
    )

    for (const [place, at] of moments(Math.round(size.visits / 200)).entries())
      checkouts.push({ day, at, person: asking[place]?.person ?? somePerson(random, ++people) })
    if (size.visits > 10 * BATCH && (index + 1) % 73 === 0)
      console.log(`Made up ${index + 1} of ${DAYS} days...`)
  }
  await flush()
  const days = await modelOf(payload, 'sessions').collection.distinct('day', { isDemo: true })
  while (days.length)
    await Promise.all(days.splice(0, 4).map((day) => totalDay(payload, day, true)))
  await updateInquiryTotals(payload)
  const bookings = await addBookings(payload, random, tours, checkouts)
  await addPapers(payload)
  await addPackingList(payload)
  await addReviews(payload)
  await addQuotes(payload)
  await addRoomsAndFlights(payload)
  await addMessages(payload)
  await addBooks(payload, random)
  return {
    ...size,
    subscribers,
    bookings,
    campaigns: await addCampaigns(payload),
  }
}
