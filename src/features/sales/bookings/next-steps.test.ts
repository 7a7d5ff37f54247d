import { expect, test } from 'vitest'
import { nextSteps } from './next-steps'

const trip = { startDate: '2027-09-01', endDate: '2027-09-08', timeZone: 'Europe/Rome' }
const SOON = '2027-03-05T12:00:00.000Z'
const PAST = '2027-02-20T12:00:00.000Z'

/** €1,000 in all: €300 on booking, and the rest on 1 July. */
const unpaid = {
  lines: [{ id: 0, kind: 'seat', label: 'Seat', amountCents: 100_000 }],
  schedule: [
    { dueDate: '2027-02-01', amountCents: 30_000 },
    { dueDate: '2027-07-01', amountCents: 70_000 },
  ],
  firstPaymentCents: 30_000,
  status: 'held',
  holdUntil: SOON,
}
const confirmed = { status: 'confirmed', paidCents: 30_000, holdUntil: null }
const paid = { ...confirmed, paidCents: 100_000 }
const cancelled = { status: 'cancelled', lines: [], holdUntil: null }
const byStaff = { enteredBy: 'ana@example.com' }
const imported = { isImported: true, email: 'ion@example.com' }
const request = { cancellationRequest: { at: PAST, refundCents: 27_000 } }

const on = (instant: string) => ({ at: new Date(instant) })

const stepsOf = (booking: object, more = {}) =>
  nextSteps({
    ...{ trip, isOwner: false, owed: [], missing: [] },
    ...on('2027-03-01T12:00:00Z'),
    booking: { ...unpaid, ...booking },
    ...more,
  })

const outline = (booking: object, more = {}) =>
  stepsOf(booking, more).map(({ title, actions }) => [title, ...actions])

test.each([
  [{}, ['They have begun to book, and have yet to pay €300']],
  [byStaff, ['Wait for their first payment of €300', 'record-payment', 'give-link']],
  [{ status: 'awaiting-transfer' }, ['Wait for their bank transfer of €300', 'record-payment']],
  [
    { paidCents: 10_000 },
    ['Wait for the other €200 of their first payment', 'record-payment', 'confirm'],
  ],
  [{ status: 'processing', processingUntil: SOON }, ['Wait for their payment to arrive']],
  [{ holdUntil: PAST }, ['Nothing to do, unless they still want to come', 'hold']],
  [
    { ...byStaff, holdUntil: PAST, lapseSeenAt: PAST },
    ['Nothing to do, unless they still want to come', 'hold'],
  ],
  [confirmed, ['€700 is due on 1 July 2027', 'record-payment']],
  [paid, ['Nothing to do']],
  [cancelled, ['Nothing to do']],
])('while nothing waits for staff: %j', (booking, step) => {
  expect(outline(booking)).toEqual([step])
  expect(stepsOf(booking)[0].isUrgent).toBeFalsy()
})

test.each([
  [{ firstPaymentCents: 0 }, ['Nothing has to be paid first', 'confirm']],
  [
    { ...byStaff, holdUntil: PAST },
    ['The hold has ended, and its seats are on sale again', 'hold', 'dismiss-lapse'],
  ],
  [
    { status: 'expired', paidCents: 30_000 },
    ['They have paid €300, but have no seats', 'confirm', 'cancel'],
  ],
  [{ ...confirmed, ...request }, ['They ask to cancel', 'cancel', 'drop-request']],
  [
    { ...confirmed, answerBy: '2027-03-04' },
    ['They have yet to accept the new dates', 'accept-dates', 'cancel'],
  ],
  [{ ...confirmed, ...imported }, ['Give them their private link', 'give-link']],
])('what waits for staff is urgent: %j', (booking, step) => {
  expect(outline(booking)).toEqual([step])
  expect(stepsOf(booking)[0].isUrgent).toBe(true)
})

test('a payment is overdue once its day has ended where the trip is', () => {
  expect(outline(confirmed, on('2027-07-01T21:59:00Z'))).toEqual([
    ['€700 is due today', 'record-payment'],
  ])
  expect(outline(confirmed, on('2027-07-01T22:00:00Z'))).toEqual([
    ['€700 is overdue', 'give-link', 'record-payment'],
  ])
})

test('an imported booking waits for no link without an address, or after the trip', () => {
  expect(outline({ ...confirmed, isImported: true })).toEqual([
    ['€700 is due on 1 July 2027', 'record-payment'],
  ])
  expect(outline({ ...paid, ...imported }, on('2027-09-09T12:00:00Z'))).toEqual([['Nothing to do']])
})

test('a checkout without seats does not say that they are held', () => {
  expect(stepsOf({ holdsNoSeats: true })[0].details).toEqual(['No seats are held until they pay.'])
})

test('missing details come before a payment that is due later, and count until the trip begins', () => {
  const title = (booking: object, dueDate?: string, more = {}) =>
    stepsOf(booking, { missing: [{ title: 'Diet', dueDate }], ...more })[0].title
  expect(title(confirmed, '2027-06-01')).toBe('Travel details are missing, due on 1 June 2027')
  expect(title(confirmed, '2027-08-01')).toBe('€700 is due on 1 July 2027')
  expect(title(paid)).toBe('Travel details are missing')
  expect(title(paid, undefined, on('2027-09-02T12:00:00Z'))).toBe('Nothing to do')
})

test('only the owner is offered what gives money back, and each refund has its own buttons', () => {
  const booking = { ...paid, paidCents: 110_000, proposedRefundCents: 5000, returningCents: 8000 }
  const owed = [
    { id: 'a', amountCents: 1000 },
    { id: 'b', amountCents: 2000 },
  ]
  expect(outline(booking, { owed, isOwner: true })).toEqual([
    ['A refund of €50 waits for your approval', 'approve-refund'],
    ['€10 must be paid back by hand', 'paid-by-hand', 'drop-refund'],
    ['€20 must be paid back by hand', 'paid-by-hand', 'drop-refund'],
    ['They have paid €20 too much', 'refund'],
  ])
  expect(stepsOf(booking, { owed }).map(({ actions }) => actions)).toEqual([[], [], [], []])
})

test('several steps come in order of urgency, and offer no action twice', () => {
  const marked = { needsAttention: true, alerts: [{ code: 'overpaid', cents: 100 }] }
  expect(
    outline({ ...confirmed, ...request, ...marked }, { trip: { ...trip, isCancelled: true } }),
  ).toEqual([
    ['Look into this', 'mark-seen'],
    ['Its departure is cancelled', 'move', 'cancel'],
    ['They ask to cancel', 'drop-request'],
  ])
})
