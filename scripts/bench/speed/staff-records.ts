import { randomUUID } from 'node:crypto'
import { mongo } from 'mongoose'
import { newReference } from '@/features/sales/bookings/rules'
import { addDays } from '@/lib/base/day'
import { LaunchError } from '../../launcher/errors'
import { createRandom, times } from '../../random'
import { somePerson } from '../../seed/demo/people'

export type Post = (path: string, body: object) => Promise<{ id: string; doc: { id: string } }>

/** A tenth of the records. Of the departures, those of four years are past and one year's are to come. */
const TENTH = { tours: 10, photos: 200, departures: 60, bookings: 500, subscribers: 5000 }
const [PAST_DAYS, ALL_DAYS, DAY_MS] = [4 * 365, 5 * 365, 86_400_000]
const PRICE_CENTS = 145_000

const dayIn = (days: number) => addDays(new Date().toISOString().slice(0, 10), days)
const newId = () => new mongo.ObjectId()

/** One of each kind, made by the site itself, so that the copies have its present shape. */
export async function makeOriginals(db: mongo.Db, post: Post) {
  async function one(name: string, filter: object) {
    const record = await db.collection(name).findOne(filter)
    if (!record) throw new LaunchError(`There is nothing in ${name} to copy.`)
    return record
  }
  const tour = await one('tours', { slug: 'georgia-tour' })
  const { doc } = await post('/departures', {
    ...{ tour: String(tour._id), startDate: dayIn(400), endDate: dayIn(405) },
    ...{ capacity: 14, minimumGroup: 10, priceCents: PRICE_CENTS },
  })
  async function sale(name: string, amountCents: number) {
    const entry = { departureId: doc.id, name, email: `${randomUUID()}@example.org`, groupSize: 1 }
    const { id } = await post('/bookings/enter', entry)
    await post(`/bookings/${id}/transfer`, { amountCents, key: randomUUID() })
    const billing = { name, address: '1 High Street' }
    await post(`/bookings/${id}/invoice`, { billing, key: randomUUID() })
    const booking = new mongo.ObjectId(id)
    return {
      booking: await one('bookings', { _id: booking }),
      payment: await one('payments', { booking }),
      invoice: await one('invoices', { booking }),
    }
  }
  return {
    tour,
    paid: await sale('Paid in Full', PRICE_CENTS),
    owing: await sale('Odile Vantongeren', PRICE_CENTS / 2),
    version: await one('_tours_versions', { parent: tour._id, latest: true }),
    photo: await one('gallery-images', {}),
    departure: await one('departures', { _id: new mongo.ObjectId(doc.id) }),
    seats: await one('seat-maps', { _id: doc.id }),
  }
}

export type Originals = Awaited<ReturnType<typeof makeOriginals>>

/** The records of one tenth, by collection. Each tenth has its number. */
export function tenthOf(originals: Originals, tenth: number): Record<string, mongo.Document[]> {
  const random = createRandom(`staff ${tenth}`)
  const each = <T>(kind: keyof typeof TENTH, make: (number: number, index: number) => T) =>
    times(TENTH[kind], (index) => make(tenth * TENTH[kind] + index, index))
  const stamped = (days: number) => {
    const at = new Date(Date.now() + Math.min(days, -1) * DAY_MS)
    return { _id: newId(), createdAt: at, updatedAt: at }
  }
  const checked = { verificationStatus: 'valid', checkedAt: new Date() }

  const names = each('tours', (number) => ({
    title: `Tour ${number}`,
    slug: `copy-${number}`,
    publishedSlugs: [`copy-${number}`],
  }))
  const tours = names.map((name) => ({ ...originals.tour, ...name, _id: newId() }))

  const trips = each('departures', (number, index) => {
    const days = Math.round(((index + tenth / 10) / TENTH.departures) * ALL_DAYS) - PAST_DAYS
    const tour = random.pick(tours)
    const [startDate, endDate] = [dayIn(days), dayIn(days + 5)]
    const own = { tour: tour._id, name: `${tour.title}, run ${number}`, startDate, endDate }
    return { days, departure: { ...originals.departure, ...stamped(days - 300), ...own } }
  })

  const sales = each('bookings', (number, index) => {
    const { days, departure } = trips[index % trips.length] as (typeof trips)[number]
    const original = days > 60 ? originals.owing : originals.paid
    const sold = () => stamped(Math.min(days - 100, -(index % 100)))
    const phone = `+44 20 7946 ${String(number).padStart(4, '0')}`
    const person = { ...somePerson(random, number), phone }
    // The number makes it unique, and a real reference has no 0.
    const reference = `${newReference().slice(0, 2)}${number.toString(36).padStart(4, '0')}`
      .toUpperCase()
      .replace(/^.../, '$&-')
    const booking = {
      ...{ ...original.booking, ...sold(), ...person },
      ...{ reference, departure: departure._id, checkoutKey: randomUUID() },
    }
    const of = { ...sold(), booking: booking._id }
    return {
      booking,
      payment: { ...original.payment, ...of, paidAt: of.createdAt, providerId: randomUUID() },
      invoice: {
        ...original.invoice,
        ...of,
        number: `COPY-${number}`,
        bookingReference: reference,
      },
      inquiry: { ...person, ...sold(), ...checked, status: 'won', source: 'Contact Page' },
    }
  })

  return {
    tours,
    _tours_versions: tours.map(({ _id }, index) => ({
      ...{ ...originals.version, _id: newId(), parent: _id },
      version: { ...originals.version.version, ...names[index] },
    })),
    'gallery-images': each('photos', (number) => ({
      ...{ ...originals.photo, ...stamped(-number) },
      filename: `copy-${number}.jpg`,
    })),
    'seat-maps': trips.map(({ departure }) => ({
      ...{ ...originals.seats, _id: String(departure._id) },
      claims: sales
        .filter(({ booking }) => booking.departure === departure._id)
        .map(({ booking }) => ({ ...originals.seats.claims[0], id: String(booking._id) })),
    })),
    departures: trips.map(({ departure }) => departure),
    bookings: sales.map(({ booking }) => booking),
    payments: sales.map(({ payment }) => payment),
    invoices: sales.map(({ invoice }) => invoice),
    inquiries: sales.map(({ inquiry }) => inquiry),
    subscribers: each('subscribers', (number) => ({
      ...{ ...somePerson(random, 10_000 + number), ...stamped(-(number % PAST_DAYS)), ...checked },
      status: number % 10 ? 'confirmed' : 'unsubscribed',
      source: 'Footer',
      tags: number % 4 ? [] : ['fair'],
    })),
  }
}
