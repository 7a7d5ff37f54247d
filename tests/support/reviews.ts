import { verifiedReviews } from '@/features/trips/reviews/queries'
import { requestReviews } from '@/features/trips/reviews/request-reviews'
import { unique } from './api'
import { datedDeparture, goTo } from './journey'
import { asStaff, call, records, shop, tokenIn, traveller } from './shop'

/** Runs the job on this day after the last one of a `datedDeparture`. */
export async function askOnDay(daysAfter: number) {
  goTo(-5 - daysAfter)
  await requestReviews(shop.payload)
}

/** As on a site that has been asking for reviews since before the test's trips. */
export async function beginAsking() {
  for (const name of ['progress', 'restores'])
    await shop.payload.db.connection.collection(name).deleteMany({})
  await askOnDay(-200)
}

export const words = { stars: 4, text: 'Fine concrete.', name: 'Nino B.', permission: true }

/** A confirmed booking on a `datedDeparture`, and what its holder and staff can do about a review. */
export async function reviewer(departure: string, details = {}) {
  const guest = await traveller(departure, details).book()
  const requests = () => guest.mails('review-request')
  const review = async () => (await records('reviews', { booking: guest.id }))[0]
  let token: string | undefined
  async function post(path: string, body: object) {
    token ??= tokenIn((await requests())[0])
    return call('POST', `${path}?token=${token}`, body)
  }
  return Object.assign(guest, {
    requests,
    review,
    write: (changes = {}) => post('/my-review', { ...words, ...changes }),
    permit: (permission: boolean) => post('/my-review/permission', { permission }),
    staff: async (action: string, body = {}) =>
      asStaff('POST', `/reviews/${(await review()).id}/${action}`, body),
  })
}

/** A tour of its own, with one departure and this many bookings. */
export async function tripWith(bookings: number) {
  goTo(120)
  const data = { title: unique('Tour'), _status: 'published' } as const
  const tour = await shop.payload.create({ collection: 'tours', data })
  const departure = await datedDeparture({ tour: tour.id })
  const guests: Awaited<ReturnType<typeof reviewer>>[] = []
  while (guests.length < bookings) guests.push(await reviewer(departure))
  return { tour, departure, guests, shown: () => verifiedReviews(shop.payload, tour.id) }
}
