import { beforeEach, describe, expect, test } from 'vitest'
import { confirmLines } from '@/features/sales/bank-statements/confirm-lines'
import { countAnother, confirmedSoFar } from '@/features/sales/bank-statements/counter'
import { planStatement } from '@/features/sales/bank-statements/plan-statement'
import { readStatement } from '@/features/sales/bank-statements/read-statement'
import { dayPaid } from '@/features/sales/ledger/entries'
import { addDays, formatDay } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'
import { addDemo } from '../../../../scripts/seed/demo/add-demo'
import { demoBankStatement } from '../../../../scripts/seed/demo/bank-statement'
import { unique } from '../../../support/api'
import { tourToImport, upload } from '../../../support/booking-files'
import { done, enteredBooking } from '../../../support/desk'
import { goLive } from '../../../support/go-live'
import { goTo } from '../../../support/journey'
import { collectionsHolding } from '../../../support/people'
import {
  answer,
  asOwner,
  asStaff,
  DAY,
  newRequest,
  openShop,
  passTime,
  records,
  runJobs,
  shop,
} from '../../../support/shop'
import { workbook } from '../../../support/workbook'

openShop()

// Each test has weeks of its own, because an entry of the same day and amount raises a doubt.
let daysBefore = 640
beforeEach(() => {
  goTo((daysBefore -= 20))
})

const ago = (days: number) => addDays(operatorDay(), -days)

type Row = [day: string, payer: string, text: string, euros: number]

const csv = (...rows: Row[]) => [['Date', 'Name', 'Reference', 'Amount'], ...rows].join('\n')

/** The same lines from the bank's other export: a workbook, with other columns and wording. */
const xlsx = (...rows: Row[]) =>
  workbook({
    Umsätze: [
      ['Buchungstag', 'Buchungstext', 'Haben'],
      ...rows.map(([day, , text, euros]) => [new Date(day), `Gutschrift ${text}`, euros]),
    ],
  })

async function send(file, options = {}) {
  const form = new FormData()
  form.set('file', new File([file], 'statement'))
  for (const [name, value] of Object.entries(options)) form.set(name, JSON.stringify(value))
  const headers = { Authorization: `JWT ${shop.staffToken}` }
  const response = await answer('POST', '/api/payments/statement', form, headers)
  return { status: response.status, ...(await response.json()) }
}

const ticksOf = (lines) =>
  Object.fromEntries(lines.filter(({ shown }) => shown).map(({ row, shown }) => [row, shown]))

const states = async (file, options = {}) =>
  (await send(file, options)).lines.map(({ state }) => state)

/** Ticks every line that can be ticked. */
async function confirmAll(file, options = {}) {
  const { lines } = await send(file, options)
  return (await send(file, { ...options, confirm: ticksOf(lines) })).results
}

const entries = ({ id }) => records('payments', { booking: id })
const paid = async (guest) => (await guest.booking()).paidCents

describe('matching', () => {
  test('a transfer confirms its booking on the bank’s date, and nothing else is stored', async () => {
    const guest = await enteredBooking()
    const [payer, landlord, stranger] = [unique('Payer'), unique('Landlord'), unique('Stranger')]
    const file = csv(
      [ago(2), payer, guest.reference.toLowerCase().replace('-', ' '), 300],
      [ago(1), landlord, `Refund ${guest.reference}`, -300],
      [ago(1), stranger, 'Prints', 55],
    )
    const { lines, outgoing } = await send(file)
    expect(outgoing).toBe(1)
    expect(lines).toMatchObject([{ state: 'matched' }, { state: 'no-booking' }])
    expect(await entries(guest)).toEqual([])

    const { results } = await send(file, { confirm: { ...ticksOf(lines), 3: 'x', 4: 'x' } })
    expect(results).toMatchObject([
      { row: 2, message: 'Recorded. The booking is confirmed. €700 is still to pay.' },
      { row: 3, outcome: 'not-recorded' },
      { row: 4, outcome: 'not-recorded' },
    ])
    const [entry, ...others] = await entries(guest)
    expect([dayPaid(entry), entry.provider, others]).toEqual([ago(2), 'transfer', []])
    expect(await records('messages', { cause: guest.id })).not.toEqual([])
    for (const name of [payer, landlord, stranger])
      expect(await collectionsHolding(name)).toEqual([])
  })

  test('only an amount that was asked for starts ticked, and the others say why', async () => {
    const { reference } = await enteredBooking()
    const other = await enteredBooking()
    const line = async (euros: number, text = reference) =>
      (await send(csv([ago(0), 'Ion', text, euros]))).lines.map((it) => [it.state, it.reason])[0]
    expect(await line(1000)).toEqual(['matched', 'The amount fits.'])
    expect(await line(290)).toEqual(['check', 'It is €10 less than the next payment of €300.'])
    expect(await line(1100)).toEqual(['check', 'It is €100 more than the €1,000 that is due.'])
    expect(await line(600, `${reference} ${other.reference}`)).toEqual([
      'no-booking',
      expect.stringContaining(`It names ${reference} and ${other.reference}`),
    ])
  })

  test('money that came within a lapsed hold confirms it, and later money is flagged', async () => {
    const [early, late] = [await enteredBooking(), await enteredBooking()]
    passTime(10 * DAY)
    await runJobs()
    const file = csv([ago(8), 'Ion', early.reference, 300], [ago(1), 'Ana', late.reference, 300])
    expect(await states(file)).toEqual(['matched', 'check'])
    expect(await confirmAll(file)).toMatchObject([
      { outcome: 'recorded', needsAttention: false },
      { outcome: 'recorded', needsAttention: true },
    ])
    expect((await early.booking()).status).toBe('confirmed')
  })

  test('staff find the booking for a line without a reference, and need not mail', async () => {
    const guest = await enteredBooking({ name: 'Zoë Grünwälder' })
    const search = { search: 'GRUENWAELDER Z' }
    const { bookings } = (await asStaff('POST', '/payments/statement/bookings', search)).json
    expect(bookings).toMatchObject([{ id: guest.id, dueCents: 100_000 }])
    const file = csv([ago(1), search.search, 'Georgia', 300])
    const options = { bookings: { 2: guest.id }, mail: false }
    expect(await states(file, options)).toEqual(['check'])
    await confirmAll(file, options)
    expect(await paid(guest)).toBe(30_000)
    expect(await records('messages', { cause: guest.id })).toEqual([])
    expect(await states(file)).toEqual(['recorded'])
    expect(await states(xlsx([ago(1), '', 'Georgia', 300]))).toEqual(['maybe-recorded'])
  })

  test('a live site neither matches nor offers a trial booking', async () => {
    const guest = await enteredBooking()
    goLive()
    const file = csv([ago(0), 'Ion', guest.reference, 300])
    expect((await send(file)).lines[0].reason).toContain('trial booking')
    expect(await confirmAll(file, { bookings: { 2: guest.id } })).toEqual([])
    const found = await asStaff('POST', '/payments/statement/bookings', { search: guest.reference })
    expect(found.json.bookings).toEqual([])
  })

  test('a line whose booking has changed is refused, and the others are recorded', async () => {
    const [one, other] = [await enteredBooking(), await enteredBooking()]
    const file = csv([ago(0), 'Ion', one.reference, 300], [ago(0), 'Ana', other.reference, 300])
    const { lines } = await send(file)
    await done(one, 'charge', { label: 'Permit', amountCents: 5000 })
    const { results } = await send(file, { confirm: ticksOf(lines) })
    expect(results.map(({ outcome }) => outcome)).toEqual(['not-recorded', 'recorded'])
    expect([await paid(one), await paid(other)]).toEqual([0, 30_000])
  })

  test('a preview records nothing, and more than 500 ticks are refused', async () => {
    const guest = await enteredBooking()
    const file = csv([ago(0), 'Ion', guest.reference, 300])
    await confirmAll(file, { preview: true })
    expect(await paid(guest)).toBe(0)
    const confirm = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [at + 1, 'x']))
    expect(await send(file, { confirm })).toMatchObject({
      status: 400,
      message: expect.stringContaining('at most 500'),
    })
  })
})

describe('a line counts once', () => {
  test('in the same file, a longer period and the other format; identical transfers both count', async () => {
    const guest = await enteredBooking({ groupSize: 2 })
    const half: Row = [ago(3), 'Ion', guest.reference, 300]
    const rest: Row = [ago(1), 'Ion', guest.reference, 1400]
    expect(await states(csv(half, half))).toEqual(['matched', 'matched'])
    await confirmAll(csv(half))
    expect(await states(xlsx(half, half))).toEqual(['recorded', 'matched'])
    await confirmAll(xlsx(half, half))
    expect(await paid(guest)).toBe(60_000)
    for (const save of [csv, xlsx])
      expect(await states(save(rest, half, half))).toEqual(['recorded', 'recorded', 'matched'])
  })

  test('when one file has only the value date, or day and month were swapped', async () => {
    const guest = await enteredBooking()
    const year = Number(ago(0).slice(0, 4)) - 1
    await confirmAll(csv([`${year}-04-03`, 'Ion', guest.reference, 300]))
    const byValueDate = `Value date,Text,Amount\n${year}-04-01,${guest.reference},300`
    expect(await states(byValueDate)).toEqual(['maybe-recorded'])
    expect(await states(csv([`${year}-03-04`, 'Ion', guest.reference, 300]))).toEqual([
      'maybe-recorded',
    ])
  })

  test('the same amount in the next day’s statement is a new transfer', async () => {
    const guest = await enteredBooking({ groupSize: 2 })
    await confirmAll(csv([ago(2), 'Ion', guest.reference, 300]))
    expect(await states(csv([ago(1), 'Ion', guest.reference, 300]))).toEqual(['matched'])
  })

  test('on a double click, and when two staff choose different bookings', async () => {
    const guests = [await enteredBooking(), await enteredBooking()]
    const file = csv([ago(0), 'Someone', 'Tour', 300])
    const requests = []
    for (const { id } of guests) {
      const bookings = { 2: id }
      requests.push({ bookings, confirm: ticksOf((await send(file, { bookings })).lines) })
    }
    const answers = await Promise.all([...requests, ...requests].map((it) => send(file, it)))
    expect(answers.map(({ results }) => results[0].outcome).sort()).toEqual([
      ...Array(3).fill('already-recorded'),
      'recorded',
    ])
    expect((await paid(guests[0])) + (await paid(guests[1]))).toBe(30_000)
  })

  test.each([
    [
      'another process confirms a line',
      async (req) => countAnother(req, await confirmedSoFar(req)),
    ],
    ['it is recorded by hand', (_, guest) => done(guest, 'transfer', { amountCents: 30_000 })],
  ])('if %s between planning and writing', async (_, meanwhile) => {
    const guest = await enteredBooking()
    const file = csv([ago(0), 'Ion', guest.reference, 300])
    const ticks = ticksOf((await send(file)).lines)
    const req = await newRequest()
    async function plan() {
      const planned = await planStatement(
        req,
        await readStatement(Buffer.from(file), {}, ago(0)),
        {},
      )
      await meanwhile(await newRequest(), guest)
      return planned
    }
    const results = await confirmLines(req, plan, { ticks, mail: true })
    expect(results).toMatchObject([{ outcome: 'not-recorded' }])
    expect((await entries(guest)).filter((it) => it.providerId.includes('statement'))).toEqual([])
  })

  test('when staff recorded it by hand: on its day, days later, or within a larger sum', async () => {
    const rows: Row[] = []
    for (const byHand of [{ date: ago(4) }, {}, { amountCents: 60_000 }]) {
      const guest = await enteredBooking()
      await done(guest, 'transfer', { amountCents: 30_000, ...byHand })
      rows.push([ago(4), 'Ion', guest.reference, 300])
    }
    expect(await states(csv(...rows))).toEqual(['recorded', 'maybe-recorded', 'maybe-recorded'])
  })

  test('when staff go to record it by hand afterwards, they are warned', async () => {
    const guest = await enteredBooking()
    const payment = { amountCents: 30_000, key: unique() }
    const preview = async (amountCents = 30_000) =>
      (await done(guest, 'transfer', { amountCents, preview: true })).preview
    const { warning, revision } = await preview()
    expect(warning).toBeUndefined()

    await confirmAll(csv([ago(4), 'Ion', guest.reference, 300]))
    const expected = `It may be recorded already: this booking has €300 of ${formatDay(ago(4))} from a bank statement. Record it only if it is a further payment.`
    const stale = await guest.act('transfer', { ...payment, revision })
    expect([stale.status, stale.json.preview.warning]).toEqual([409, expected])
    expect((await preview()).warning).toBe(expected)
    expect((await preview(70_000)).warning).toBeUndefined()

    await done(guest, 'transfer', { amountCents: 20_000 })
    expect((await preview(20_000)).warning).toContain(`has €200 of ${formatDay(ago(0))}. Record`)
    expect((await preview(50_000)).warning).toContain('from a bank statement and €200')
    const { id } = (await entries(guest)).find(({ amountCents }) => amountCents === 30_000)
    await asOwner('POST', `/payments/${id}/correct`, { reason: 'Wrong booking' })
    expect((await preview()).warning).toBeUndefined()
  })

  test('when it was first confirmed for the wrong booking, and corrected', async () => {
    const [wrong, right] = [await enteredBooking(), await enteredBooking()]
    const row: Row = [ago(1), 'Ion', wrong.reference, 300]
    await confirmAll(csv(row))
    const [{ id }] = await entries(wrong)
    await asStaff('POST', `/payments/${id}/correct`, { reason: 'Wrong booking' })
    for (const save of [csv, xlsx]) {
      const [{ state, reason }] = (await send(save(row))).lines
      expect([state, reason]).toEqual(['check', expect.stringContaining('was corrected')])
    }
    await confirmAll(csv(row), { bookings: { 2: right.id } })
    expect([await paid(wrong), await paid(right)]).toEqual([0, 30_000])
    for (const save of [csv, xlsx])
      expect((await send(save(row))).lines).toMatchObject([
        { state: 'recorded', booking: { id: right.id } },
      ])
  })

  test('when a correction was itself a mistake, and the line is confirmed again', async () => {
    const guest = await enteredBooking()
    const file = csv([ago(1), 'Ion', guest.reference, 300])
    await confirmAll(file)
    await asStaff('POST', `/payments/${(await entries(guest))[0].id}/correct`, { reason: 'Oops' })
    await confirmAll(file)
    expect([await paid(guest), await states(file)]).toEqual([30_000, ['recorded']])
  })

  test('when it came in with an imported booking', async () => {
    const { row, bookings } = await tourToImport()
    await upload([row({ Paid: 600, 'Paid on': ago(60) })])
    const [{ id }] = await bookings()
    const file = csv([ago(30), 'Ana', 'OLD-17 second half', 300])
    const [{ state, reason }] = (await send(file, { bookings: { 2: id } })).lines
    expect([state, reason]).toEqual(['maybe-recorded', expect.stringContaining('by an import')])
  })
})

test('the demo’s statement has balances that fit, a short one and a stranger', async () => {
  await addDemo(shop.payload, { visits: 12_000, inquiries: 10 })
  const { lines, outgoing } = await send(await demoBankStatement(shop.payload))
  expect([...new Set(lines.map(({ state }) => state))]).toEqual(['check', 'matched', 'no-booking'])
  expect([lines[0].reason, outgoing]).toEqual([expect.stringContaining('€15 less'), 1])
})
