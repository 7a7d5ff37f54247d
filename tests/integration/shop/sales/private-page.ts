import { expect, onTestFinished, test, vi } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { addDays, addMonths } from '@/lib/base/day'
import { uniqueEmail } from '../../../support/api'
import {
  auditOf,
  booked,
  goTo,
  onToday,
  passport,
  START,
  travelNotes,
} from '../../../support/journey'
import { call, shop, STAFF_INBOX, tokenIn } from '../../../support/shop'

const resend = (email: string) => call('POST', '/my-booking/resend-link', { email })

export function privatePage() {
  test('a revoked link opens nothing, and a new one goes only to the booking’s address', async () => {
    const guest = await booked({}, travelNotes)
    expect((await guest.byLink('GET', 'itinerary')).text).toContain(travelNotes.meetingPoint)
    await guest.act('revoke-link')
    expect((await guest.byLink('GET', 'itinerary')).status).toBe(404)
    expect((await guest.byLink('POST', 'cancel', {})).status).toBe(404)
    expect(await resend(uniqueEmail())).toEqual(await resend(guest.email.toUpperCase()))
    await guest.act('send-link')
    const mails = await guest.mails('booking-link')
    expect(mails.map(({ to }) => to)).toEqual([guest.email, guest.email])
    for (const mail of mails)
      expect((await call('GET', `/my-booking/itinerary?token=${tokenIn(mail)}`)).status).toBe(200)
    expect(await auditOf(guest.id)).toEqual([
      ['revoke-link', STAFF_INBOX],
      ['send-link', STAFF_INBOX],
    ])
  })

  test('the checkout’s own token does not open the private page', async () => {
    const guest = await booked()
    const { confirmationPath } = (await guest.byLink('POST', 'pay/stripe')).json
    const query = confirmationPath.slice(confirmationPath.indexOf('?'))
    expect((await call('GET', `/my-booking/itinerary${query}`)).status).toBe(404)
  })

  test('details can be given in part, for travellers from 12, until the tour ends', async () => {
    const guest = await booked({ groupSize: 2 })
    const save = async ({ index, ...data }) => (await guest.fillIn(index, data)).status
    const twelve = addMonths(START, -144)
    expect(await save({ index: 1, birthDate: addDays(twelve, 1) })).toBe(400)
    expect(await save({ index: 1, birthDate: twelve })).toBe(200)
    expect(await save({ ...passport, index: 0 })).toBe(200)
    expect(await save({ index: 2 })).toBe(409)
    goTo(-6)
    expect(await save({ index: 0 })).toBe(409)
    expect((await guest.booking()).travellers).toMatchObject([passport, { birthDate: twelve }])
  })

  test('a request to cancel is for the amount that was shown, and holds until staff drop it', async () => {
    const guest = await booked()
    goTo(90)
    const ask = (refundCents) => guest.byLink('POST', 'cancel', { refundCents })
    expect((await ask(27_000)).json.message).toMatch(/now €150/)
    await Promise.all([ask(15_000), ask(15_000)])
    expect(await guest.mails('cancellation-request-notification')).toHaveLength(1)
    expect(await onToday(guest.id)).toEqual(['Requests to cancel'])
    await guest.act('dismiss-request')
    expect(await onToday(guest.id)).toEqual([])
    goTo(59)
    await guest.act('cancel')
    expect((await guest.booking()).proposedRefundCents).toBe(7500)
  })

  test('the refund changes at midnight where the tour is, whatever the server’s time zone', async () => {
    const guest = await booked({}, { timeZone: 'Asia/Tbilisi' })
    const serverZone = process.env.TZ
    onTestFinished(() => void vi.stubEnv('TZ', serverZone))
    const offered = async (ms: number) => {
      setClock(new Date(ms))
      const { json } = await guest.byLink('POST', 'cancel', { refundCents: 1 })
      return /€\d+/.exec(json.message)?.[0]
    }
    for (const zone of ['Pacific/Kiritimati', 'America/Los_Angeles', 'Asia/Kathmandu']) {
      process.env.TZ = zone
      const amounts = []
      for (const days of [90, 59, 29]) {
        const midnight = Date.parse(`${addDays(START, -days)}T00:00+04:00`)
        amounts.push(await offered(midnight - 1), await offered(midnight))
      }
      expect(amounts).toEqual(['€270', '€150', '€150', '€75', '€75', '€0'])
    }
  })

  test('a balance paid twice is refunded once, and the booking stands', async () => {
    const guest = await booked()
    const { json } = await guest.byLink('POST', 'pay/stripe')
    await guest.transfer(70_000)
    await shop.stripe.pay(json.id)
    await shop.stripe.releaseWebhooks()
    expect(await guest.refunds()).toMatchObject([{ amountCents: 70_000, automatic: true }])
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', dueCents: 0 })
    expect((await guest.byLink('POST', 'pay/stripe')).status).toBe(409)
  })

  test('the balance can be paid after the tour has left the site', async () => {
    const guest = await booked()
    const set = async (_status) =>
      void (await shop.payload.update({ collection: 'tours', id: shop.tour, data: { _status } }))
    onTestFinished(() => set('published'))
    await set('draft')
    expect(await guest.payByLink()).toBe(70_000)
  })
}
