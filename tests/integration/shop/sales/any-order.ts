import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seatsTaken } from '@/features/catalog/seats/rules'
import { loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { claimOf } from '@/features/sales/bookings/rules'
import { isOnOffer } from '@/features/sales/waiting-list/offers'
import { now } from '@/lib/base/clock'
import {
  asOwner,
  call,
  DAY,
  freshStart,
  HOUR,
  MINUTE,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { join, mailOffers, offerTokenOf } from '../../../support/waiting'

const CAPACITY = 4
const PROVIDERS = ['stripe', 'paypal'] as const

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

/** A simulator refuses what cannot happen, such as paying a cancelled intent. */
const ifPossible = (act: Promise<unknown>) =>
  act.catch((error) => {
    if (!/cannot be|not pending|is open/.test(error.message)) throw error
  })

async function start({ guests, payments }, guest, { provider, size }) {
  if (!guests.includes(guest)) guests.push(guest)
  const reply = await guest.start(provider, { groupSize: size })
  if (reply.status === 200) payments.push({ provider, id: guest.paymentId, guest })
  return reply
}

const pick = (list, index: number) => list.at(-1 - (index % list.length))

const onPayment = (act) => (world, step) => {
  const payment = pick(world.payments, step.which)
  return payment && act(shop[payment.provider], payment, step)
}

const moves = {
  hold: (world, step) => start(world, traveller(world.departure), step),
  change: (world, step) =>
    world.guests.length && start(world, pick(world.guests, step.which), step),
  pay: onPayment(async (simulator, { id, guest, provider }, { outcome, returns }) => {
    await ifPossible(simulator.pay(id, { outcome }))
    if (returns) return provider === 'paypal' ? guest.capture(id) : simulator.releaseWebhooks()
  }),
  resolve: onPayment((simulator, { id }, { returns }) =>
    ifPossible(simulator.resolvePending(id, returns ? 'succeed' : 'fail')),
  ),
  expire: (_, { wait }) => passTime(wait),
  async repeat(_, { returns }) {
    const release = { times: 2, reversed: returns, atOnce: true }
    const answers = await Promise.all(PROVIDERS.map((name) => shop[name].releaseWebhooks(release)))
    expect(answers.flat().filter((status) => status !== 200)).toEqual([])
  },
  refund: onPayment((_, { guest }, { size }) => guest.refund(size * 15_000)),
  refundInDashboard: onPayment((simulator, { id }) =>
    ifPossible(simulator.refundInDashboard(id, 7000)),
  ),
  dispute: onPayment((simulator, { id }) => ifPossible(simulator.openDispute(id))),
  cancel: onPayment((_, { guest }) => guest.act('cancel')),
  join: ({ departure }, { size }) => join(departure, size),
  resize: ({ departure }, { size }) =>
    asOwner('PATCH', `/departures/${departure}`, { capacity: size + 2 }),
  async offer(world, step) {
    await mailOffers()
    const party = pick(
      await records('waiting-list', { departure: world.departure, status: 'offered' }),
      step.which,
    )
    if (!party) return
    const token = await offerTokenOf(party)
    if (!step.returns) return call('POST', `/waiting-list/decline?token=${token}`)
    const guest = traveller(world.departure)
    guest.body.offerToken = token
    return start(world, guest, { ...step, size: party.groupSize })
  },
}

const oftener = [
  'hold',
  'hold',
  'hold',
  'pay',
  'pay',
  'pay',
  'pay',
  'expire',
  'expire',
  'join',
  'join',
  'offer',
  'offer',
  'refund',
]

const step = fc.record({
  move: fc.constantFrom(...Object.keys(moves), ...oftener),
  which: fc.constantFrom(0, 0, 1, 2),
  size: fc.integer({ min: 1, max: 3 }),
  provider: fc.constantFrom(...PROVIDERS),
  outcome: fc.constantFrom('succeed', 'succeed', 'succeed', 'decline', 'pending'),
  returns: fc.constantFrom(true, true, false),
  wait: fc.constantFrom(20 * MINUTE, HOUR, HOUR, 2 * DAY),
})

async function checkSeats({ departure }) {
  const claims = (await records('bookings', { departure })).map(claimOf)
  const offers = (await records('waiting-list', { departure })).filter(isOnOffer)
  const taken =
    sum(claims.map((claim) => (claim && !(claim.until <= now()) ? claim.seats : 0))) +
    sum(offers.map(({ groupSize }) => groupSize))
  const [{ capacity }] = await records('departures', { id: departure })
  expect(taken).toBeLessThanOrEqual(capacity)
  expect(seatsTaken(await loadSeats(await newRequest(), departure), viewNow())).toBe(taken)
}

async function checkBooks({ departure }, seen: Set<string>) {
  const books = { ...(await shop.stripe.books()), ...(await shop.paypal.books()) }
  for (const booking of await records('bookings', { departure })) {
    const entries = await records('payments', { booking: booking.id })
    const attempts = await records('payment-attempts', { booking: booking.id })
    for (const { id, providerId, outcome } of attempts) {
      const total = (prefix: string) =>
        Math.abs(
          sum(
            entries
              .filter(({ attempt, kind }) => attempt === id && kind.startsWith(prefix))
              .map(({ amountCents }) => amountCents),
          ),
        )
      expect({
        chargedCents: total('charge'),
        refundedCents: total('refund'),
        withdrawnCents: total('dispute'),
      }).toEqual(books[providerId])
      seen.add(outcome)
    }
    expect(booking.paidCents).toBe(sum(entries.map(({ amountCents }) => amountCents)))
    const confirmations = await records('messages', {
      cause: booking.id,
      kind: 'booking-confirmation',
    })
    expect(confirmations).toHaveLength(booking.confirmedAt ? 1 : 0)
    for (const { kind } of entries) seen.add(kind)
  }
  for (const { status } of await records('waiting-list', { departure })) seen.add(status)
}

export function anyOrder() {
  test(
    'seats never exceed the capacity, and the ledger equals the providers’ books',
    { timeout: 240_000 },
    async () => {
      const seen = new Set<string>()
      const steps = fc.array(fc.noBias(step), { minLength: 25, maxLength: 35 })
      const property = fc.asyncProperty(steps, async (steps) => {
        await freshStart()
        const world = {
          departure: await newDeparture({ capacity: CAPACITY }),
          guests: [],
          payments: [],
        }
        for (const step of steps) {
          const reply = await moves[step.move](world, step)
          expect(reply?.status ?? 200).toBeLessThan(500)
          await checkSeats(world)
        }
        // What no webhook has told us by now is left to reconciliation.
        passTime(DAY + HOUR)
        await runJobs()
        await checkSeats(world)
        await checkBooks(world, seen)
      })
      await fc.assert(property, { seed: 20261225, numRuns: 12, endOnFailure: true })
      expect([...seen]).toEqual(
        expect.arrayContaining(['applied', 'late', 'refund', 'dispute', 'accepted']),
      )
    },
  )
}
