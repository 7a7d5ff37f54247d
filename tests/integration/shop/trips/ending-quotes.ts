import { expect, test } from 'vitest'
import { whyStale } from '@/features/office/stale-mail/why-stale'
import { markExpiredQuotes } from '@/features/trips/quotes/follow'
import { setClock } from '@/lib/base/clock'
import { done } from '../../../support/desk'
import { ok, sendDraft, sentQuote, statusOf } from '../../../support/quotes'
import { backUp, liftHold, review } from '../../../support/restoring'
import {
  asStaff,
  call,
  dayIn,
  mailsOf,
  newRequest,
  records,
  runJobs,
  shop,
} from '../../../support/shop'

type Sent = Awaited<ReturnType<typeof sentQuote>>

const goToExpiry = async (quote: Sent, ms = 0) =>
  setClock(new Date(Date.parse((await quote.stored()).expiresAt) + ms))

const endings: [string, (quote: Sent) => Promise<unknown>][] = [
  ['replaced', async (quote) => sendDraft(quote.inquiry, await quote.revise({ groupSize: 4 }))],
  ['withdrawn', (quote) => ok(quote.act('withdraw'))],
  ['expired', (quote) => goToExpiry(quote).then(() => markExpiredQuotes(shop.payload))],
]

export function endingQuotes() {
  test.each(endings)(
    'once %s it cannot be accepted, and its mail is stale',
    async (status, end) => {
      const quote = await sentQuote()
      const [mail] = await mailsOf(quote.inquiry.id, 'quote')
      expect(await whyStale(await newRequest(), mail)).toBeUndefined()
      await end(quote)
      expect(await statusOf('quotes', quote.id)).toBe(status)
      for (const step of ['accept', 'pay/stripe', 'pay/paypal', 'pay/transfer'])
        expect(await quote.post(step)).toMatchObject({
          status: 409,
          json: { code: 'quote-closed' },
        })
      expect(await records('bookings', { email: quote.inquiry.email })).toEqual([])
      expect(await whyStale(await newRequest(), mail)).toBe('It no longer applies.')
    },
  )

  test.each(endings)('once %s, a PayPal order that was open is not charged', async (_, end) => {
    const quote = await sentQuote()
    await goToExpiry(quote, -60_000)
    const order = await ok(quote.post('pay/paypal'))
    await end(quote)
    await shop.paypal.pay(order.id)
    expect((await call('POST', `/paypal/order/${order.id}/capture`)).status).toBe(409)
    expect(await (await quote.guest()).ledger()).toEqual([])
  })

  test.each(endings)('once %s, a card payment that arrives anyway is refunded', async (_, end) => {
    const quote = await sentQuote()
    await goToExpiry(quote, -60_000)
    const intent = await ok(quote.post('pay/stripe'))
    // Stripe is out of reach, so the open form cannot be closed there.
    await shop.stripe.setFaults({ down: true })
    await end(quote)
    await shop.stripe.setFaults({})
    await shop.stripe.pay(intent.id)
    await shop.stripe.releaseWebhooks()
    await runJobs()
    const guest = await quote.guest()
    expect(await guest.ledger()).toEqual([
      ['charge', 102_000],
      ['refund', -102_000],
    ])
    expect((await guest.booking()).status).not.toBe('confirmed')
    expect(await statusOf('inquiries', quote.inquiry.id)).toBe('replied')
  })

  test('revising closes the open card form and the old trip, and the new version can be paid', async () => {
    const quote = await sentQuote()
    await ok(quote.post('pay/stripe'))
    const next = await sendDraft(quote.inquiry, await quote.revise({ groupSize: 4 }))
    const { booking, departure } = await quote.stored()
    expect(await records('payment-attempts', { booking })).toMatchObject([{ status: 'cancelled' }])
    expect((await records('departures', { id: departure }))[0].cancelledAt).toBeTruthy()
    expect(await records('messages', { cause: booking })).toEqual([])
    await next.pay()
    expect(await (await next.guest()).booking()).toMatchObject({
      status: 'confirmed',
      groupSize: 4,
    })
  })

  test('a payment that was made just before a revision stands, though its webhook is late', async () => {
    const quote = await sentQuote()
    const draft = await quote.revise()
    await shop.stripe.pay((await ok(quote.post('pay/stripe'))).id)
    expect((await asStaff('POST', `/quotes/${draft}/send`, {})).json.message).toContain('accepted')
    expect([await statusOf('quotes', quote.id), await statusOf('quotes', draft)]).toEqual([
      'accepted',
      'draft',
    ])
  })

  test('cancelling its unpaid booking withdraws it, and a transfer after that alerts staff', async () => {
    const quote = await sentQuote()
    await ok(quote.post('pay/transfer'))
    const guest = await quote.guest()
    await done(guest, 'cancel')
    expect(await statusOf('quotes', quote.id)).toBe('withdrawn')
    await ok(guest.transfer(102_000))
    expect(await guest.booking()).toMatchObject({ status: 'cancelled', needsAttention: true })
  })

  test('it lasts to the end of its last day where the trip is, and can then be offered again', async () => {
    const acceptBy = dayIn(10)
    const quote = await sentQuote({ timeZone: 'Asia/Tbilisi', acceptBy })
    setClock(new Date(`${acceptBy}T19:59Z`))
    await ok(quote.post('accept'))
    setClock(new Date(`${acceptBy}T20:00Z`))
    expect((await quote.post('accept')).status).toBe(409)
    await ok(quote.post('changes', { message: 'Is it still on?' }))
    const next = await sendDraft(quote.inquiry, await quote.revise())
    await next.pay()
    expect(await statusOf('quotes', next.id)).toBe('accepted')
  })

  test('a restore does not reopen one that was withdrawn or paid since the backup', async () => {
    const [withdrawn, paid, open] = [await sentQuote(), await sentQuote(), await sentQuote()]
    const { restore } = await backUp()
    await ok(withdrawn.act('withdraw'))
    await paid.pay()
    await restore()
    expect((await review()).carried).toContain('2 quotes stay closed.')
    for (const quote of [withdrawn, paid]) expect((await quote.post('accept')).status).toBe(409)
    expect(await statusOf('quotes', open.id)).toBe('sent')
    await liftHold()
  })
}
