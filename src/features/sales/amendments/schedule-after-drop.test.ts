import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PLANS, quoteFor, seatLine } from '@/features/sales/bookings/quote'
import { refundCents, wholeStake } from '@/features/sales/bookings/refund-rules'
import { linesLeavingWith, travellerStake } from '@/features/sales/bookings/traveller-share'
import { linesToStayAboveZero, reducibleCents } from '@/features/sales/statement/floor'
import { figuresOf, standingOfKind, withLines } from '@/features/sales/statement/lines'
import { lessFromEnd, withInstalment } from '@/features/sales/statement/schedule'
import { dueByCents, statementOf, unpaidInstalments } from '@/features/sales/statement/statement'
import { addDays } from '@/lib/base/day'
import { sumOf } from '@/lib/base/money'
import { scheduleAfterDrop } from './schedule-after-drop'

const TODAY = '2027-01-01'
const RUNS = { seed: 20261231, numRuns: 1500 }

const cents = fc.oneof(fc.constantFrom(0, 1, 100_000), fc.integer({ min: 0, max: 300_000 }))
const percent = fc.integer({ min: 0, max: 100 })

const orders = fc.record({
  seatPriceCents: fc.integer({ min: 500, max: 300_000 }),
  feePercent: percent,
  isFeeFixed: fc.boolean(),
  singleSupplementCents: cents,
  days: fc.integer({ min: 0, max: 400 }),
  instalments: fc.integer({ min: 2, max: 12 }),
  size: fc.integer({ min: 2, max: 5 }),
  singleRooms: fc.integer({ min: 0, max: 2 }),
  plan: fc.constantFrom(...PLANS),
  discount: fc.option(fc.oneof(fc.record({ percent }), fc.record({ amountCents: cents }))),
})

const events = fc.array(
  fc.record({
    kind: fc.constantFrom('pay', 'pay', 'seat', 'charge', 'discount', 'goodwill'),
    cents,
    days: fc.integer({ min: 0, max: 400 }),
  }),
  { maxLength: 8 },
)

function quoteOf({ size, feePercent, days, discount, ...order }) {
  const seatFeeCents = Math.round((order.seatPriceCents * feePercent) / 100)
  const terms = { ...order, seatFeeCents, balanceDueDate: addDays(TODAY, days) }
  const travellers = Array.from({ length: size }, (_, index) => `first ${index}`)
  const code = discount ? { id: 'code', code: 'CODE', ...discount } : undefined
  return quoteFor(terms, { ...order, travellers, discount: code }, TODAY)
}

const derived = (booking) => ({
  ...booking,
  ...figuresOf(booking),
  dueCents: statementOf(booking).dueCents,
})

function after(booking, { kind, cents, days }, index) {
  const { lines, schedule, paidCents } = booking
  const adding = (line) => withLines(booking, [{ kind, label: kind, ...line }])
  const later = withInstalment(schedule, addDays(TODAY, days), cents)
  const joined = { feeCents: Math.floor(cents / 3), afterLines: lines.length, paidCents }
  const off = Math.min(cents, reducibleCents(booking), kind === 'goodwill' ? paidCents : cents)
  const changes = {
    pay: { paidCents: paidCents + cents },
    seat: { ...adding({ ...seatLine(`added ${index}`, cents), joined }), schedule: later },
    charge: { ...adding({ amountCents: cents }), schedule: later },
    discount: { ...adding({ amountCents: 0 - off }), schedule: lessFromEnd(schedule, off) },
    goodwill: { ...adding({ amountCents: 0 - off }), paidCents: paidCents - off },
  }
  return derived({ ...booking, ...changes[kind] })
}

const bookings = fc
  .tuple(orders, events)
  .map(([order, events]) =>
    events.reduce(after, derived({ ...quoteOf(order), status: 'confirmed', paidCents: 0 })),
  )

const idsOf = (booking) => standingOfKind(booking, 'seat').map(({ traveller }) => traveller)

function expectSchedule(schedule, total: number) {
  const days = schedule.map(({ dueDate }) => dueDate)
  const isWhole = ({ amountCents }) => Number.isInteger(amountCents) && amountCents >= 0
  expect([sumOf(schedule), schedule.every(isWhole), days]).toEqual([
    total,
    true,
    [...new Set(days)].sort(),
  ])
}

test('every order, payment and change leaves a schedule of the total, with all that is due in it', () => {
  const property = fc.property(bookings, (booking) => {
    const statement = statementOf(booking)
    expectSchedule(booking.schedule, booking.priceCents)
    expectSchedule(statement.schedule, statement.totalCents)
    expectSchedule(unpaidInstalments(statement), Math.max(0, statement.dueCents))
    expect(sumOf(statement.lines)).toBe(statement.totalCents)
  })
  fc.assert(property, RUNS)
})

test('the travellers’ shares are no more than was paid, and a refund no more than its share', () => {
  const scales = fc.record({
    refundBasis: fc.constantFrom('paid', 'price'),
    refundTiers: fc.tuple(
      fc.record({ minDays: fc.nat(60), refundPercent: percent, feeCents: cents }),
    ),
  })
  const property = fc.property(bookings, scales, (booking, scale) => {
    const stakes = idsOf(booking).map((id) => travellerStake(booking, id))
    const shared = stakes.reduce((sum, { paidCents }) => sum + paidCents, 0)
    // Each share is rounded by itself.
    expect(shared).toBeLessThanOrEqual(wholeStake(booking).paidCents + stakes.length)
    for (const stake of stakes) {
      const refund = refundCents(scale, stake, TODAY, addDays(TODAY, 30))
      const rising = [0, refund, stake.paidCents, stake.priceCents]
      expect(rising).toEqual(rising.toSorted((a, b) => a - b))
    }
  })
  fc.assert(property, RUNS)
})

test('a drop raises no price, leaves none below zero, and makes nothing due sooner', () => {
  const property = fc.property(bookings, fc.nat(), fc.boolean(), (booking, which, keepMoney) => {
    const ids = idsOf(booking)
    const travellerId = ids[which % ids.length]
    const stake = travellerStake(booking, travellerId)
    const dropped = withLines(booking, linesLeavingWith(booking, travellerId))
    const smaller = derived({
      ...booking,
      ...withLines(dropped, linesToStayAboveZero(booking, dropped)),
      schedule: scheduleAfterDrop(booking, { travellerId, stake, keepMoney }),
      returningCents: keepMoney ? 0 : stake.paidCents,
    })
    expect(smaller.priceCents).toBe(booking.priceCents - stake.priceCents)
    expect(reducibleCents(smaller)).toBeGreaterThanOrEqual(0)
    expectSchedule(smaller.schedule, smaller.priceCents)
    for (const { dueDate } of booking.schedule)
      expect(dueByCents(statementOf(smaller), dueDate)).toBeLessThanOrEqual(
        dueByCents(statementOf(booking), dueDate),
      )
  })
  fc.assert(property, RUNS)
})
