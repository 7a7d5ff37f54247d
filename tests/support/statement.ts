import { expect } from 'vitest'

const sum = (items) => items.reduce((total, { amountCents }) => total + amountCents, 0)

/** What must hold for every statement, after every step. */
export function expectToAddUp(statement, status?: string) {
  const { lines, schedule, totalCents, paidCents, refundingCents, dueCents } = statement
  expect([sum(lines), sum(schedule)]).toEqual([totalCents, totalCents])
  const dates = schedule.map(({ dueDate }) => dueDate)
  expect(dates).toEqual(dates.toSorted())
  if (status !== 'expired') expect(totalCents - paidCents + refundingCents).toBe(dueCents)
}

/** A booking's statement in short, in euros, once it has been checked to add up. */
export async function inShort(guest) {
  const statement = await guest.statement()
  expectToAddUp(statement, (await guest.booking()).status)
  return {
    lines: statement.lines.map(({ label, amountCents }) => `${label}: ${amountCents / 100}`),
    schedule: statement.schedule.map(
      (each) => `${each.dueDate.slice(5)}: ${each.amountCents / 100}`,
    ),
    refunding: statement.refundingCents / 100,
    due: statement.dueCents / 100,
  }
}
