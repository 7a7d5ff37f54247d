import { expect, onTestFinished, test } from 'vitest'
import { timelineOf } from '@/features/office/timeline/booking-timeline'
import { resolveCancelledDepartures } from '@/features/sales/amendments/resolve-cancelled-departures'
import { markExpiredQuotes } from '@/features/trips/quotes/follow'
import { itineraryOf } from '@/features/trips/traveller-page/itinerary'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { ok, sentQuote, statusOf } from '../../../support/quotes'
import {
  asOwner,
  call,
  DAY,
  dayIn,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  shop,
  tokenIn,
} from '../../../support/shop'

const statuses = async (quote) => [
  await statusOf('quotes', quote.id),
  await statusOf('inquiries', quote.inquiry.id),
  await statusOf('bookings', (await quote.stored()).booking),
]

const WON = ['accepted', 'won', 'confirmed']

export function acceptingQuotes() {
  test('the statement, the scale and the information come before any payment', async () => {
    const quote = await sentQuote()
    expect((await quote.post('accept', { acceptTerms: false })).json.fields).toHaveProperty(
      'acceptTerms',
    )
    expect((await quote.stored()).booking).toBeUndefined()
    const hold = await ok(quote.post('accept', { priceCents: 1, groupSize: 9 }))
    expect(hold.statement.lines).toEqual([
      { label: 'Seat, 3 × €1,000', amountCents: 300_000 },
      { label: 'Single room', amountCents: 20_000 },
      { label: 'Driver, 2 × €150', amountCents: 30_000 },
      { label: 'Returning guests', amountCents: -10_000 },
    ])
    expect(hold).toMatchObject({ groupSize: 3, dueNowCents: 102_000, balanceDueDate: dayIn(90) })
    expect(JSON.stringify(hold.scale)).toContain('Refund if you have paid €1,020')
    expect(JSON.stringify(hold.information)).toMatch(/guest house.*Tskaltubo.*All breakfasts/)
    expect(await statuses(quote)).toEqual(['sent', 'replied', 'held'])
  })

  test.each(['stripe', 'paypal'] as const)(
    'paying by %s confirms it, with the quote’s itinerary in the contract and on the page',
    async (provider) => {
      const quote = await sentQuote()
      await quote.pay(provider)
      expect(await statuses(quote)).toEqual(WON)
      const guest = await quote.guest()
      expect(await guest.statement()).toMatchObject({ paidCents: 102_000, dueCents: 238_000 })
      const [{ paper }] = await records('contracts', { booking: guest.id })
      expect(paper).toMatch(/Sanatoriums at dawn.*Driver.*Tskaltubo.*Bring boots.*Chiatura/)
      const { days } = await itineraryOf(await newRequest(), await guest.booking())
      expect(days.map(({ title }) => title)).toEqual(['Tskaltubo', 'Chiatura'])
      expect(days[0].sun).not.toEqual([])
      expect((await quote.post('pay/stripe')).status).toBe(409)
      expect((await quote.act('withdraw')).status).toBe(409)
      expect(await guest.payByLink()).toBe(238_000)
    },
  )

  test('a transfer that is chosen on the last day still has its five days', async () => {
    const quote = await sentQuote({
      acceptBy: dayIn(1),
      pricedFor: 'party',
      bookingFeeCents: 50_000,
    })
    await Promise.all([ok(quote.post('pay/transfer')), ok(quote.post('pay/transfer'))])
    const guest = await quote.guest()
    expect(await guest.mails('transfer-details')).toMatchObject([
      { text: expect.stringMatching(/DE89.*€500/s) },
    ])
    expect((await quote.act('withdraw')).json.message).toContain('cancel booking')
    passTime(4 * DAY)
    await runJobs()
    await ok(guest.transfer(50_000))
    expect(await statuses(quote)).toEqual(WON)
    expect((await guest.statement()).totalCents).toBe(140_000)
  })

  test('many tabs at once make one booking, one departure and one payment', async () => {
    const quote = await sentQuote({ title: 'Many tabs' })
    const steps = ['accept', 'accept', 'pay/stripe', 'pay/stripe', 'accept']
    const answers = await Promise.all(steps.map((step) => ok(quote.post(step))))
    expect(new Set(answers.map(({ bookingId }) => bookingId)).size).toBe(1)
    expect(answers[2].id).toBe(answers[3].id)
    expect(await records('bookings', { email: quote.inquiry.email })).toHaveLength(1)
    expect(await records('tours', { title: 'Many tabs' })).toHaveLength(1)
  })

  test('what is due follows the chosen plan and the calendar, until money is paid', async () => {
    const quote = await sentQuote({ acceptBy: dayIn(95) })
    const dueNow = async (body = {}) => (await ok(quote.post('accept', body))).dueNowCents
    expect([await dueNow({ plan: 'full' }), await dueNow()]).toEqual([340_000, 102_000])
    passTime(92 * DAY)
    expect(await dueNow()).toBe(340_000)
  })

  test('an edit of the policy does not change a quote that was sent', async () => {
    const quote = await sentQuote()
    const setFee = (bookingFeePercent: number) =>
      quote
        .stored()
        .then(({ policy }) => ok(asOwner('PATCH', `/policies/${policy}`, { bookingFeePercent })))
    await setFee(80)
    onTestFinished(async () => void (await setFee(30)))
    expect((await ok(quote.post('accept'))).dueNowCents).toBe(102_000)
  })

  test.each([
    ['moved', async (guest) => done(guest, 'move', { departureId: await newDeparture() })],
    ['made smaller', async (guest) => done(guest, 'cancel', { travellerId: await guest.idAt(2) })],
    [
      'given other dates',
      async (guest) => {
        const dates = { startDate: dayIn(130), endDate: dayIn(133) }
        await ok(asOwner('PATCH', `/departures/${(await guest.booking()).departure}`, dates))
      },
    ],
  ])('an unpaid booking that staff have %s is paid by its own link', async (_, change) => {
    const quote = await sentQuote()
    await ok(quote.post('accept'))
    const guest = await quote.guest()
    await change(guest)
    for (const step of ['accept', 'pay/stripe'])
      expect(await quote.post(step)).toMatchObject({ status: 409, json: { code: 'quote-closed' } })

    const token = tokenIn((await records('messages', { cause: guest.id })).at(-1))
    await shop.stripe.pay((await ok(call('POST', `/my-booking/pay/stripe?token=${token}`, {}))).id)
    await shop.stripe.releaseWebhooks()
    expect(await statuses(quote)).toEqual(['accepted', 'won', 'confirmed'])
  })

  test('it expires even if its unpaid booking has another address by then', async () => {
    const quote = await sentQuote()
    await ok(quote.post('accept'))
    await ok(asOwner('PATCH', `/bookings/${(await quote.guest()).id}`, { email: uniqueEmail() }))
    passTime(12 * DAY)
    await markExpiredQuotes(shop.payload)
    expect(await statusOf('quotes', quote.id)).toBe('expired')
  })

  test('it cannot be paid for once staff have cancelled its departure', async () => {
    const quote = await sentQuote()
    await ok(quote.post('accept'))
    const path = `/departures/${(await quote.stored()).departure}/cancel`
    await ok(asOwner('POST', path, { reason: 'No guide' }))
    for (const way of ['stripe', 'paypal', 'transfer'])
      expect((await quote.post(`pay/${way}`)).json.message).toBe(
        'This departure has been cancelled.',
      )
    await resolveCancelledDepartures(shop.payload)
    expect((await quote.post('pay/stripe')).status).toBe(409)
  })

  test.each(['before', 'after'])(
    'a card form that was open then is refunded, if it is paid %s the job cancels the booking',
    async (when) => {
      const quote = await sentQuote()
      const intent = await ok(quote.post('pay/stripe'))
      const path = `/departures/${(await quote.stored()).departure}/cancel`
      await ok(asOwner('POST', path, { reason: 'No guide' }))
      if (when === 'after') await resolveCancelledDepartures(shop.payload)
      await shop.stripe.pay(intent.id)
      await shop.stripe.releaseWebhooks()
      await resolveCancelledDepartures(shop.payload)
      await runJobs()
      const guest = await quote.guest()
      expect(await guest.ledger()).toEqual([
        ['charge', 102_000],
        ['refund', -102_000],
      ])
      expect((await guest.booking()).status).toBe('cancelled')
    },
  )

  test('its booking’s timeline starts with the quote, and not with an entry by staff', async () => {
    const quote = await sentQuote()
    await ok(quote.post('accept'))
    const events = await timelineOf(await newRequest(), await (await quote.guest()).booking())
    expect(events.map(({ title }) => title)).toEqual(['Started from a quote'])
  })

  test('its booking can lose a traveller like any other, and its statement adds up', async () => {
    const quote = await sentQuote()
    await quote.pay()
    const guest = await quote.guest()
    await done(guest, 'cancel', { travellerId: await guest.idAt(2) })
    const { totalCents, paidCents, refundingCents, dueCents } = await guest.statement()
    expect(totalCents - paidCents + refundingCents).toBe(dueCents)
    expect((await guest.booking()).groupSize).toBe(2)
  })
}
