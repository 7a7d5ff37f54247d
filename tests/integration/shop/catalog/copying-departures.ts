import { expect, test } from 'vitest'
import { copyDepartures } from '@/features/office/seasons/copy-departures'
import { copySchema } from '@/features/office/seasons/schema'
import { addDays } from '@/lib/base/day'
import { inTransaction, isWriteConflict } from '@/lib/db/transaction'
import {
  asOwner,
  asStaff,
  availability,
  dayIn,
  newDeparture,
  newRequest,
  records,
  traveller,
} from '../../../support/shop'

const copy = (departures: object[], more = {}, as = asStaff) =>
  as('POST', '/departures/copy', { departures, ...more })

const copiesOf = (id: string) => records('departures', { copiedFrom: id })

let days = 700

/** Each on days of its own, since a tour gets no second departure on a day. */
async function source(fields = {}) {
  const startDate = dayIn((days += 10))
  const id = await newDeparture({ startDate, endDate: addDays(startDate, 5), ...fields })
  return { id, startDate }
}

export function copyingDepartures() {
  test('a copy is what the preview showed, stays off the site, and of last year’s marks keeps only that of a sample', async () => {
    const { id, startDate } = await source({
      ...{ minimumGroup: 4, singleSupplementCents: 20_000, timeZone: 'Asia/Tbilisi' },
      ...{ bookingDeadline: dayIn(600), earlyPriceCents: 90_000, earlyLastDay: dayIn(500) },
      ...{ guide: 'Boots', coordinator: 'Nino', meetingPoint: 'The lobby' },
      ...{ fullyBooked: true, isSample: true },
    })
    await asOwner('POST', `/departures/${id}/cancel`, { choices: {} })
    const rows = [{ id, priceCents: 110_000 }]
    const [shown] = (await copy(rows, { preview: true })).json.copies
    expect(shown.terms).toEqual({
      ...{ startDate: addDays(startDate, 364), endDate: addDays(startDate, 369) },
      ...{ bookingDeadline: dayIn(964), earlyLastDay: dayIn(864) },
      ...{ priceCents: 110_000, earlyPriceCents: 100_000 },
    })
    expect(await copiesOf(id)).toEqual([])

    expect((await copy(rows)).json.message).toBe('Added 1 departure, not listed yet.')
    const [[made], [first]] = [await copiesOf(id), await records('departures', { id })]
    expect(made).toMatchObject({
      ...shown.terms,
      ...{ minimumGroup: 4, singleSupplementCents: 20_000, timeZone: 'Asia/Tbilisi' },
      ...{ policy: first.policy, guide: first.guide },
      ...{ unlisted: true, fullyBooked: false, isSample: true },
    })
    expect([made.cancelledAt, made.coordinator, made.meetingPoint].filter(Boolean)).toEqual([])
    expect(await availability(made.id)).toBeUndefined()
    await asStaff('PATCH', `/departures/${made.id}`, { unlisted: false })
    expect(await availability(made.id)).toMatchObject({ status: 'open', priceCents: 100_000 })
  })

  test('it goes on sale at once if asked, with all its seats', async () => {
    const { id } = await source()
    await traveller(id).book()
    const { added } = (await copy([{ id }], { onSale: true })).json
    expect(await availability(added[0])).toMatchObject({ status: 'open', seatsLeft: 8 })
  })

  test('people who copy at once, or again, by whichever rule, make one copy', async () => {
    const { id } = await source()
    const replies = await Promise.all(
      ['date', 'weekday', 'date'].map((keep) => copy([{ id }], { keep })),
    )
    expect(replies.map(({ json }) => json.added.length).sort()).toEqual([0, 0, 1])
    expect((await copy([{ id, startDate: dayIn(1500) }])).json.message).toBe(
      'Added 0 departures. 1 was there already.',
    )
    expect(await copiesOf(id)).toHaveLength(1)
  })

  test('a copy that another instance has yet to commit stops a second one', async () => {
    const { id } = await source()
    const request = copySchema.parse({ departures: [{ id }] })
    const [first, second] = [await newRequest(), await newRequest()]
    await inTransaction(first, async () => {
      await copyDepartures(first, request)
      const once = inTransaction(
        second,
        () => copyDepartures(second, request),
        () => false,
      )
      await expect(once).rejects.toSatisfy(isWriteConflict)
    })
    expect(await copiesOf(id)).toHaveLength(1)
  })

  test('one bad row, or one that a colleague has changed, leaves nothing behind', async () => {
    const [good, other, closed] = [await source(), await source(), await source({ unlisted: true })]
    const [{ updatedAt }] = (await copy([{ id: other.id }], { preview: true })).json.copies
    await asOwner('PATCH', `/departures/${other.id}`, { capacity: 9 })
    for (const [row, status, words] of [
      [{ id: other.id, updatedAt }, 409, 'has changed since you looked'],
      [{ id: other.id, startDate: dayIn(-1) }, 400, 'must be after today'],
      [{ id: other.id, startDate: '2031-02-29' }, 400, 'a day that exists'],
      [{ id: closed.id }, 400, 'is not copied'],
      [{ id: good.id }, 400, 'once'],
      [{ id: 'a'.repeat(24) }, 404, 'deleted'],
    ] as const) {
      const reply = await copy([{ id: good.id }, row])
      expect([reply.status, reply.json.message]).toEqual([status, expect.stringContaining(words)])
    }
    expect(await copiesOf(good.id)).toEqual([])
  })

  test('only an owner copies costs, and gets the plan without the bill', async () => {
    const { id } = await source()
    const plan = { name: 'Minibus', supplier: 'Kartli', plannedCents: 50_000 }
    const bill = { actualCents: 52_000, dueDate: dayIn(-3), paidDate: dayIn(-2) }
    await asOwner('POST', '/costs', { ...plan, ...bill, departure: id })
    expect((await copy([{ id }], { withCosts: true })).status).toBe(403)
    const { added } = (await copy([{ id }], { withCosts: true }, asOwner)).json
    const costs = await records('costs', { departure: added[0] })
    expect(costs).toMatchObject([plan])
    expect([costs[0].actualCents, costs[0].dueDate, costs[0].paidDate].filter(Boolean)).toEqual([])
  })

  test('a duplicate of a copy does not count as a copy', async () => {
    const { id } = await source()
    const { added } = (await copy([{ id }])).json
    expect((await asStaff('POST', `/departures/${added[0]}/duplicate`, {})).status).toBe(200)
    expect(await copiesOf(id)).toHaveLength(1)
  })
}
