import { expect, test } from 'vitest'
import { priceLabel } from '@/features/catalog/departures/offer'
import { paymentSentence } from '@/features/catalog/policies/wording'
import { pricePlans } from '@/features/sales/checkout/price-plans'
import { setClock } from '@/lib/base/clock'
import { asStaff, availability, dayIn, newDeparture, shop, traveller } from '../../../support/shop'
import { newCode, newExtra, offerOf, ordering, refusedFields } from './goods'

export function prices() {
  test('an early price lasts to the end of its last day where the tour is', async () => {
    const year = new Date().getFullYear() + 2
    const departure = await newDeparture({
      ...{ startDate: `${year}-09-01`, endDate: `${year}-09-05`, timeZone: 'Asia/Tbilisi' },
      ...{ priceCents: 145_000, earlyPriceCents: 130_000, earlyLastDay: `${year}-03-01` },
    })
    expect(priceLabel(await offerOf(departure))).toBe(`€1,300 until 1 March ${year}, then €1,450`)
    setClock(new Date(`${year}-03-01T23:59:00+04:00`))
    expect(priceLabel(await offerOf(departure))).toBe('€1,300 until 1 March, then €1,450')
    expect(await availability(departure)).toMatchObject({
      priceCents: 130_000,
      dueNowCents: 39_000,
      early: { until: `${year}-03-01`, laterPriceCents: 145_000 },
    })
    const early = traveller(departure)
    await early.hold()

    setClock(new Date(`${year}-03-02T00:00:00+04:00`))
    expect(priceLabel(await offerOf(departure))).toBe('€1,450')
    expect(await availability(departure)).not.toHaveProperty('early')
    expect((await early.hold()).json.priceCents).toBe(130_000)
    expect((await traveller(departure).hold()).json.priceCents).toBe(145_000)
  })

  test('an early price needs both fields, and lies between the booking fee and the price', async () => {
    const departure = await newDeparture({ bookingFeeCents: 30_000 })
    const save = async (earlyPriceCents, earlyLastDay) =>
      refusedFields(
        await asStaff('PATCH', `/departures/${departure}`, { earlyPriceCents, earlyLastDay }),
      )
    expect(await save(90_000, null)).toEqual(['earlyLastDay'])
    expect(await save(null, dayIn(5))).toEqual(['earlyPriceCents'])
    expect(await save(100_000, dayIn(5))).toEqual(['earlyPriceCents'])
    expect(await save(29_999, dayIn(5))).toEqual(['earlyPriceCents'])
    expect(await save(90_000, dayIn(200))).toEqual(['earlyLastDay'])
    expect([await save(90_000, dayIn(5)), await save(null, null)]).toEqual([200, 200])
  })

  test('the form works out the same statement as the server, under each plan', async () => {
    const data = {
      name: 'In parts',
      bookingFeePercent: 30,
      balanceDaysBefore: 60,
      instalments: 3,
      refundBasis: 'paid',
    } as const
    const policy = await shop.payload.create({ collection: 'policies', data })
    expect(paymentSentence(policy)).toContain('in up to 3 instalments')
    const departure = await newDeparture({ policy: policy.id })
    const [extra, discount] = [await newExtra({ departure }), await newCode({ percent: 10 })]
    const order = { groupSize: 2, extras: [{ extra, count: 1 }], discount }
    const plans = pricePlans(await offerOf(departure), order)
    expect(
      plans.map(({ statement }) => statement.schedule.map((each) => each.amountCents)),
    ).toEqual([[54_000, 135_000], [54_000, 45_000, 45_000, 45_000], [189_000]])
    const sent = { extras: [{ id: extra.id }], discountCode: discount.code }
    const guest = ordering(departure, sent, { groupSize: 2 })
    for (const { plan, ...price } of plans)
      expect((await guest.hold({}, { plan })).json).toMatchObject(price)
  })

  test('the form offers only the plans that differ', async () => {
    const plansOf = async (fields) =>
      pricePlans(await offerOf(await newDeparture(fields)), { groupSize: 1 }).map(
        ({ plan }) => plan,
      )
    expect(await plansOf({})).toEqual(['fee', 'full'])
    expect(await plansOf({ startDate: dayIn(30), endDate: dayIn(35) })).toEqual(['fee'])
  })
}
