import { expect } from 'vitest'
import { hasSeats } from '@/features/sales/bookings/rules'
import { totalsOf } from '@/features/sales/bookings/totals'
import { standingLines } from '@/features/sales/statement/lines'
import { statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { sumOf } from '@/lib/base/money'
import { newRequest } from '../../../../support/shop'
import { expectToAddUp } from '../../../../support/statement'

const negative = (parts) => parts.filter(({ amountCents }) => amountCents < 0)

function checkStatement(booking, isTakenBack: boolean) {
  const statement = statementOf(booking)
  expectToAddUp(statement, booking.status)
  expect(booking.dueCents).toBe(statement.dueCents)
  if (booking.status === 'cancelled') expect(statement.dueCents).toBeLessThanOrEqual(0)

  const days = booking.schedule.map(({ dueDate }) => dueDate)
  expect(days).toEqual([...new Set(days)].sort())
  expect([sumOf(booking.schedule), negative(booking.schedule)]).toEqual([booking.priceCents, []])
  // A dispute or a refund in the dashboard can overtake a refund that we have promised. Staff are
  // told, and the statement shows the difference until they decide.
  if (isTakenBack) return
  expect(statement.refundingCents).toBeLessThanOrEqual(statement.paidCents)
  expect(negative(statement.schedule)).toEqual([])
}

function checkLines(booking, before) {
  const { lines, travellers } = booking
  expect(lines.map(({ id }) => id)).toEqual([...lines.keys()])
  if (before?.isAmended || before?.paidCents > before?.returningCents)
    expect(lines.slice(0, before.lines.length)).toEqual(before.lines)

  const standing = standingLines(booking)
  const seated = standing.filter(({ kind }) => kind === 'seat').map(({ traveller }) => traveller)
  expect(seated.toSorted()).toEqual(travellers.map(({ id }) => id).sort())
  expect(standing.filter(({ traveller }) => traveller && !seated.includes(traveller))).toEqual([])
}

export async function checkBooking(booking, before, isTakenBack: boolean) {
  checkStatement(booking, isTakenBack)
  checkLines(booking, before)
  const unset = { returningCents: 0, soldAt: null }
  expect({ ...unset, ...booking }, 'Saving it again changes nothing').toMatchObject(
    await totalsOf(await newRequest(), booking),
  )
}

export function checkSupplies({ bookings, departures, extras, codes }) {
  const seated = bookings.filter((booking) => hasSeats(booking, now()))
  for (const { id, maxUses } of codes) {
    const users = seated.filter((each) => standingLines(each).some(({ code }) => code === id))
    expect(users.length).toBeLessThanOrEqual(maxUses)
  }
  for (const departure of departures) {
    const lines = seated.filter((each) => each.departure === departure).flatMap(standingLines)
    for (const { id, stock } of extras)
      expect(lines.filter(({ extra }) => extra === id).length).toBeLessThanOrEqual(stock)
  }
}
