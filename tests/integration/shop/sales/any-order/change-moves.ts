import { expect } from 'vitest'
import { resolveCancelledDepartures } from '@/features/sales/amendments/resolve-cancelled-departures'
import { stateAt } from '@/features/sales/bookings/rules'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { standingOfKind, totalCents } from '@/features/sales/statement/lines'
import { statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { uniqueEmail } from '../../../../support/api'
import { asOwner, dayIn, records, shop } from '../../../../support/shop'
import { previewAndCommit } from './world'

const inState =
  (...states: string[]) =>
  (booking) =>
    states.includes(stateAt(booking, now()))

export const isConfirmed = inState('confirmed')
const isUnpaid = inState('held', 'expired')
const isLive = ({ status }) => status !== 'cancelled'
const hasMoney = ({ paidCents, returningCents }) => paidCents > returningCents

/** A move on one booking: mostly one that suits it, and now and then one that must be refused. */
export const onBooking = (suits, move) => (world) => {
  const booking = world.random.pick(
    world.random.chance(0.1) ? world.bookings : world.bookings.filter(suits),
  )
  return booking && move(booking, world)
}

/** `promise` says what must be true of the booking before and after, if the action is carried out. */
const action = (name: string, suits, valuesFor, promise?) =>
  onBooking(suits, async (booking, world) => {
    const values = valuesFor(booking, world)
    const reply = await previewAndCommit(booking, name, values)
    if (reply.after) promise?.(booking, reply.after, values)
    return reply
  })

const sameAmounts = (before, after) =>
  expect([totalCents(after), after.paidCents]).toEqual([totalCents(before), before.paidCents])

const totalChanges = (before, after, { amountCents }) =>
  expect(totalCents(after)).toBe(totalCents(before) + amountCents)

const noNewDebt = (before, after) =>
  expect(after.dueCents).toBeLessThanOrEqual(Math.max(0, before.dueCents))

const someTraveller = (booking, { random }) => random.pick(travellersOf(booking)).id

export const newExtra = (booking, world) => ({
  extraId: world.random.pick(['single-room', ...world.extras.map(({ id }) => id)]),
  travellerId: someTraveller(booking, world),
})

export const extrasOf = (booking) => standingOfKind(booking, 'room', 'extra')

const openDepartures = async ({ tour }) =>
  (await records('departures', { tour })).filter(({ cancelledAt }) => !cancelledAt)

async function recordsOf(world, collection, suits) {
  const found = await Promise.all(
    world.bookings.map(({ id }) => records(collection, { booking: id })),
  )
  return world.random.pick(found.flat().filter(suits))
}

const onOwedRefund = (name: string) => async (world) => {
  const refund = await recordsOf(world, 'refunds', ({ status }) => /^(owed|failed)$/.test(status))
  return refund && asOwner('POST', `/refunds/${refund.id}/${name}`, {})
}

const holdUntil = (_, { random }) => ({ until: dayIn(random.pick([1, 30, 60])) })

/** What staff do to bookings and departures. */
export const changeMoves = {
  addTraveller: action('add-traveller', isLive, (_, { random }) => ({
    priceCents: random.pick([undefined, undefined, 0, 12_345]),
  })),
  dropTraveller: action(
    'cancel',
    (booking) => isLive(booking) && booking.groupSize > 1,
    (booking, world) => ({
      travellerId: someTraveller(booking, world),
      keepMoney: world.random.chance(0.25),
    }),
    noNewDebt,
  ),
  addExtra: action('add-extra', isLive, newExtra),
  removeExtra: action(
    'remove-extra',
    (booking) => isLive(booking) && extrasOf(booking).length,
    (booking, world) => ({ lineId: world.random.pick(extrasOf(booking))?.id ?? 0 }),
    noNewDebt,
  ),
  charge: action(
    'charge',
    isLive,
    (_, { random }) => ({
      label: 'Flight',
      amountCents: random.pick([1, 25_000]),
      dueDate: random.pick([undefined, dayIn(0), dayIn(9)]),
    }),
    totalChanges,
  ),
  discount: action(
    'charge',
    isLive,
    (booking, { random }) => ({
      label: 'Friend',
      amountCents: -random.pick([10_001, 10_001, Math.ceil(totalCents(booking) * 0.9) || 1]),
    }),
    totalChanges,
  ),
  moveDueDate: action(
    'move-due-date',
    (booking) => booking.dueCents > 0,
    (booking, world) => ({
      from: world.random.pick(unpaidInstalments(statementOf(booking)))?.dueDate ?? dayIn(0),
      to: dayIn(world.random.pick([0, 7, 100])),
    }),
    sameAmounts,
  ),
  extendHold: action('extend-hold', inState('held'), holdUntil),
  renewHold: action('extend-hold', inState('expired'), holdUntil),
  move: action('move', isLive, ({ departure }, { random, departures }) => ({
    departureId: random.pick(departures.filter((id) => id !== departure)),
    keepPrice: random.chance(0.3),
    keepTerms: random.chance(0.3),
  })),
  handOverSeat: action(
    'hand-over',
    isLive,
    (booking, world) => ({ travellerId: someTraveller(booking, world), name: 'Ana' }),
    sameAmounts,
  ),
  handOverBooking: action(
    'hand-over',
    isLive,
    () => ({ name: 'Ben', email: uniqueEmail() }),
    sameAmounts,
  ),
  recordPayment: action('transfer', Boolean, ({ dueCents, firstPaymentCents }, { random }) => ({
    amountCents: Math.max(100, random.pick([10_000, firstPaymentCents, dueCents, dueCents + 5000])),
    method: random.pick(['transfer', 'cash', 'elsewhere']),
    date: random.pick([undefined, dayIn(-2)]),
  })),
  confirm: action(
    'confirm',
    (booking) => isUnpaid(booking) && hasMoney(booking),
    () => ({}),
  ),
  cancel: action('cancel', isLive, () => ({}), noNewDebt),
  goodwill: action(
    'refund',
    hasMoney,
    ({ paidCents, returningCents }, { random }) => ({
      amountCents: Math.max(1, random.pick([5000, 5000, paidCents - returningCents])),
      reason: 'Goodwill',
    }),
    // Returning a payment that staff were asked about is no goodwill.
    (before, after) =>
      before.status === 'confirmed' && !before.needsAttention && noNewDebt(before, after),
  ),
  approveRefund: action(
    'approve-refund',
    ({ proposedRefundCents }) => proposedRefundCents != null,
    ({ proposedRefundCents: cents }, { random }) => ({
      refundCents: random.pick([undefined, Math.floor(cents / 2), cents + 2000]),
      reason: 'Agreed',
    }),
    noNewDebt,
  ),
  payRefundByHand: onOwedRefund('paid-by-hand'),
  dropRefund: onOwedRefund('drop'),
  async correct(world) {
    const isRecorded = ({ provider, kind }) => !(provider in shop) && kind !== 'correction'
    const entry = await recordsOf(world, 'payments', isRecorded)
    return entry && asOwner('POST', `/payments/${entry.id}/correct`, { reason: 'A mistake' })
  },
  async changeDeparture(world) {
    const { id, startDate, endDate } = world.random.pick(await openDepartures(world))
    const days = world.random.pick([-45, -3, 20])
    const dates = { startDate: addDays(startDate, days), endDate: addDays(endDate, days) }
    return asOwner('PATCH', `/departures/${id}`, dates)
  },
  async cancelDeparture(world) {
    const open = (await openDepartures(world)).map(({ id }) => id)
    if (open.length < 3) return
    const id = world.random.pick(open)
    const ways = ['refund', ...open.filter((other) => other !== id)]
    const choices = Object.fromEntries(
      world.bookings.map(({ id }) => [id, world.random.pick(ways)]),
    )
    const reply = await asOwner('POST', `/departures/${id}/cancel`, { choices })
    if (world.random.chance(0.5)) await resolveCancelledDepartures(shop.payload)
    return reply
  },
}
