import { Types } from 'mongoose'
import type { Payload } from 'payload'
import type { Claim } from '@/features/catalog/seats/rules'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { quoteFor } from '@/features/sales/bookings/quote'
import { newReference } from '@/features/sales/bookings/rules'
import { derivedFields } from '@/features/sales/bookings/totals'
import { newTraveller } from '@/features/sales/bookings/travellers'
import { now } from '@/lib/base/clock'
import { addDays, formatDayRange, type Day } from '@/lib/base/day'
import { richTextOf } from '@/lib/base/rich-text-of'
import { percentOf } from '@/lib/base/money'
import { sealText } from '@/lib/base/seal'
import { modelOf } from '@/lib/db/model'
import { weighted, type Random } from '../../random'
import type { Person } from './people'
import { someOrigin, someTour, type DemoTour } from './visits'

const SEAT_CENTS = 145_000
const [CAPACITY, LEAD_DAYS] = [8, 100]

export type Checkout = { person: Person; day: Day; at: Date }

function travellerOf(payload: Payload, { name, country }: Person) {
  const details = {
    nationality: country,
    birthDate: '1980-01-01',
    passportExpiry: '2099-01-01',
    emergencyContact: 'Demo',
    insurance: 'Demo',
  }
  const sealed = Object.entries(details).map(([field, text]) => [
    field,
    sealText(payload, 'travel details', text),
  ])
  return newTraveller({ name, ...Object.fromEntries(sealed) })
}

/** Demo bookings get unlisted departures of their own, so that they take no seat that is on sale. */
export async function addBookings(
  payload: Payload,
  random: Random,
  tours: DemoTour[],
  checkouts: Checkout[],
) {
  const [policy] = (await payload.find({ collection: 'policies', sort: 'createdAt', limit: 1 }))
    .docs
  if (!policy || !checkouts.length) return 0
  const { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers } = policy
  const { docs: real } = await payload.find({
    collection: 'departures',
    sort: '-startDate',
    depth: 0,
    pagination: false,
  })

  const newDeparture = (tour: DemoTour, { day, at }: Checkout) => {
    const [startDate, endDate] = [addDays(day, LEAD_DAYS + 60), addDays(day, LEAD_DAYS + 66)]
    return {
      _id: new Types.ObjectId(),
      name: `Demo: ${tour.title}, ${formatDayRange(startDate, endDate)}`,
      tour: new Types.ObjectId(tour.id),
      policy: new Types.ObjectId(policy.id),
      startDate,
      endDate,
      capacity: CAPACITY,
      priceCents: real.find((each) => each.tour === tour.id)?.priceCents ?? SEAT_CENTS,
      guide: richTextOf('Demo'),
      coordinator: 'Demo',
      meetingPoint: 'Demo',
      timeZone: 'UTC',
      unlisted: true,
      fullyBooked: true,
      isDemo: true,
      createdAt: at,
      updatedAt: at,
    }
  }
  const runs: {
    departure: ReturnType<typeof newDeparture>
    claims: Claim[]
    free: number
    lastDay: Day
  }[] = []
  const [bookings, payments]: [object[], object[]] = [[], []]
  const references = new Set(await modelOf(payload, 'bookings').distinct('reference'))

  for (const checkout of checkouts) {
    const { person, day, at } = checkout
    const tour = someTour(random, tours)
    const groupSize = weighted(random, [
      [55, 1],
      [40, 2],
      [5, 3],
    ])
    let run = runs.findLast(({ departure }) => String(departure.tour) === tour.id)
    if (!run || run.free < groupSize || day > run.lastDay)
      runs.push(
        (run = {
          departure: newDeparture(tour, checkout),
          claims: [],
          free: CAPACITY,
          lastDay: addDays(day, 60),
        }),
      )

    const { departure } = run
    const _id = new Types.ObjectId()
    let reference = newReference()
    while (references.has(reference)) reference = newReference()
    references.add(reference)
    const seatFeeCents = percentOf(departure.priceCents, bookingFeePercent)
    const [priceCents, firstPaymentCents] = [
      departure.priceCents * groupSize,
      seatFeeCents * groupSize,
    ]
    const balanceDueDate = addDays(departure.startDate, -Math.min(balanceDaysBefore, LEAD_DAYS))
    const method = weighted(random, [
      [70, 'stripe'],
      [22, 'paypal'],
      [8, 'transfer'],
    ])
    // The newest is always confirmed, so that some booking still has its balance to pay.
    const isPaid = random.chance(0.65) || checkout === checkouts.at(-1)
    const instalments: [Date, number][] = [
      [at, firstPaymentCents],
      [new Date(balanceDueDate), priceCents - firstPaymentCents],
    ]
    const made = instalments.filter(([when, cents]) => isPaid && cents && when <= now())
    const paidCents = made.reduce((sum, [, cents]) => sum + cents, 0)

    for (const [index, [createdAt, amountCents]] of made.entries()) {
      const entry = {
        kind: 'charge',
        currency: 'eur',
        provider: method,
        providerId: `demo ${reference} ${index + 1}`,
      }
      payments.push({
        ...entry,
        amountCents,
        booking: _id,
        mode: 'demo',
        paidAt: createdAt,
        createdAt,
        updatedAt: createdAt,
      })
    }
    if (isPaid) {
      run.claims.push({ id: String(_id), kind: 'sold', seats: groupSize, mode: 'demo' })
      run.free -= groupSize
    }
    const travellers = Array.from({ length: groupSize }, () =>
      isPaid ? travellerOf(payload, person) : newTraveller(),
    )
    const terms = { seatPriceCents: departure.priceCents, seatFeeCents, balanceDueDate }
    const account = {
      ...quoteFor(
        { ...terms, isFeeFixed: false },
        { travellers: travellers.map(({ id }) => id) },
        day,
      ),
      status: isPaid ? 'confirmed' : 'expired',
      paidCents,
    } as const
    bookings.push({
      ...terms,
      ...account,
      ...derivedFields(account),
      travellers,
      _id,
      reference,
      name: person.name,
      email: person.email,
      country: person.country,
      city: person.city,
      departure: departure._id,
      mode: 'demo',
      method,
      revision: 1,
      priceRevision: 1,
      firstPaymentCents,
      needsAttention: false,
      createdAt: at,
      updatedAt: at,
      ...(isPaid && { confirmedAt: at }),
      policy: { name, bookingFeePercent, balanceDaysBefore, refundBasis, refundTiers },
      origin: someOrigin(random, at),
    })
  }

  await seatMaps(payload).insertMany(
    runs.map(({ departure, claims }) => ({
      _id: String(departure._id),
      version: 1,
      capacity: CAPACITY,
      claims,
      queue: [],
      fullyBooked: true,
      salesEnd: new Date(departure.startDate),
    })),
  )
  await modelOf(payload, 'departures').collection.insertMany(runs.map(({ departure }) => departure))
  await modelOf(payload, 'bookings').collection.insertMany(bookings, { ignoreUndefined: true })
  if (payments.length) await modelOf(payload, 'payments').collection.insertMany(payments)
  return bookings.length
}
