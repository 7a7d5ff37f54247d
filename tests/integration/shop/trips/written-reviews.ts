import { expect, test } from 'vitest'
import { removeRecords } from '@/features/office/trial/remove-records'
import { ratedProduct } from '@/features/site/tour-page/structured-data'
import { modelOf } from '@/lib/db/model'
import { contentVersion } from '@/lib/runtime/content-version.mjs'
import { unique, uniqueEmail } from '../../../support/api'
import { goLive } from '../../../support/go-live'
import { auditOf, goTo, onToday } from '../../../support/journey'
import { ask, collectionsHolding } from '../../../support/people'
import { askOnDay, tripWith, words } from '../../../support/reviews'
import { asOwner, call, CLERK, shop, STAFF_INBOX, tokenIn } from '../../../support/shop'

async function askedTrip(bookings = 1) {
  const trip = await tripWith(bookings)
  await askOnDay(3)
  return { ...trip, guest: trip.guests[0] }
}

export function writtenReviews() {
  test('is shown under the chosen name, reaches staff, and refreshes the pages', async () => {
    const { guest, shown } = await askedTrip()
    const version = contentVersion()
    const text = 'First <b>paragraph</b>.\r\n\r\nSecond.'
    const replies = await Promise.all([guest.write({ text }), guest.write({ text })])
    expect(replies.map(({ status }) => status)).toEqual([200, 200])
    expect(contentVersion()).toBeGreaterThan(version)
    expect(await shown()).toMatchObject({
      latest: [{ name: 'Nino B.', stars: 4, text: 'First <b>paragraph</b>.\n\nSecond.' }],
      rating: { average: '4.0', count: 1 },
    })
    expect(JSON.stringify(await shown())).not.toMatch(/Beridze|@/)
    expect(await guest.mails('review-notification')).toMatchObject([
      { to: STAFF_INBOX, text: expect.stringContaining('First <b>paragraph</b>.') },
    ])
    const { id } = await guest.review()
    expect(await onToday(id)).toEqual(['New reviews'])
    await guest.staff('mark-read')
    expect(await onToday(id)).toEqual([])
  })

  test('with bad input is refused by field, and nothing is stored', async () => {
    const { guest } = await askedTrip()
    for (const bad of [
      { stars: 0 },
      { stars: 6 },
      { stars: 4.5 },
      { text: ' ' },
      { text: 'a'.repeat(3001) },
      { name: '' },
    ]) {
      const { status, json } = await guest.write(bad)
      expect([status, Object.keys(json.fields)]).toEqual([400, Object.keys(bad)])
    }
    expect(await guest.review()).toBeUndefined()
  })

  test('takes its own link, a booking that stands, and at most 60 days', async () => {
    const { guests } = await askedTrip(4)
    const [cancelled, readdressed, inTime, late] = guests
    const privateToken = tokenIn((await late.mails('booking-confirmation'))[0])
    expect((await call('POST', `/my-review?token=${privateToken}`, words)).status).toBe(404)
    await cancelled.act('cancel', { refundCents: 0, reason: 'Never came' })
    expect((await cancelled.write()).status).toBe(409)
    await asOwner('PATCH', `/bookings/${readdressed.id}`, { email: uniqueEmail() })
    expect((await readdressed.write()).status).toBe(404)
    goTo(-65)
    expect((await inTime.write()).status).toBe(200)
    goTo(-66)
    expect((await late.write()).status).toBe(409)
  })

  test('cannot be made, edited or deleted by staff, nor rewritten by its link', async () => {
    const { guest } = await askedTrip()
    await guest.write()
    const before = await guest.review()
    const edit = { text: 'Wonderful', stars: 5, status: 'shown' }
    for (const [method, path] of [
      ['POST', ''],
      ['POST', `/${before.id}/duplicate`],
      ['PATCH', `/${before.id}`],
      ['PATCH', `?where[id][equals]=${before.id}`],
      ['DELETE', `/${before.id}`],
      ['DELETE', `?where[id][equals]=${before.id}`],
    ]) {
      const { status } = await asOwner(method, `/reviews${path}`, { ...before, ...edit })
      expect(status, method + path).toBeGreaterThanOrEqual(400)
    }
    expect((await guest.write(edit)).status).toBe(409)
    expect(await guest.review()).toEqual(before)
    await guest.staff('answer', { ...edit, answer: 'Thank you' })
    expect(await guest.review()).toMatchObject({ text: words.text, stars: 4, answer: 'Thank you' })
  })

  test('gets one answer, which does not overwrite a colleague’s unseen one', async () => {
    const { guest, shown } = await askedTrip()
    await guest.write()
    const answer = async (answer: string, replaces: string) =>
      (await guest.staff('answer', { answer, replaces })).status
    expect([await answer('Thanks', ''), await answer('Thanks', '')]).toEqual([200, 200])
    expect(await answer('Mine', '')).toBe(409)
    expect((await shown()).latest[0].answer).toBe('Thanks')
    expect(await answer('', 'Thanks')).toBe(200)
    expect((await shown()).latest[0].answer).toBeFalsy()
  })

  test('is withheld only with a reason, which stays on record', async () => {
    const { guest, shown } = await askedTrip()
    await guest.write()
    expect((await guest.staff('withhold', { reason: ' ' })).json.fields).toHaveProperty('reason')
    await guest.staff('withhold', { reason: 'It names the driver.' })
    await guest.permit(false)
    await guest.permit(true)
    expect(await shown()).toEqual({ latest: [], rating: undefined, withheld: 1 })
    await guest.staff('stop-withholding')
    expect((await shown()).rating.count).toBe(1)
    const { id, withholdings } = await guest.review()
    expect(withholdings).toMatchObject([{ reason: 'It names the driver.', by: CLERK }])
    expect(await auditOf(id)).toEqual([
      ['review', CLERK],
      ['review', CLERK],
    ])
  })

  test('is shown only while its author allows it, whatever staff do', async () => {
    const { guest, shown } = await askedTrip()
    const count = async () => (await shown()).latest.length
    await guest.write({ permission: undefined })
    await guest.staff('withhold', { reason: 'A try' })
    await guest.staff('stop-withholding')
    expect(await count()).toBe(0)
    await guest.permit(true)
    expect(await count()).toBe(1)

    await guest.act('revoke-link')
    await asOwner('PATCH', `/bookings/${guest.id}`, { email: uniqueEmail() })
    goTo(-500)
    const version = contentVersion()
    expect((await guest.permit(false)).status).toBe(200)
    expect([await count(), contentVersion() > version]).toEqual([0, true])
  })

  test('counts in the rating and the structured data only while it is shown', async () => {
    const { guests, shown, tour } = await askedTrip(5)
    const reviews = [{ author: 'Typed', quote: 'Superb', stars: 1 }]
    await asOwner('PATCH', `/tours/${tour.id}`, { reviews })
    const product = async () => ratedProduct(tour, await shown())[0]
    expect(await product()).toBeUndefined()
    for (const [place, stars] of [5, 5, 4, 1, 1].entries())
      await guests[place].write({ stars, permission: place !== 3 })
    await guests[4].staff('withhold', { reason: 'Abuse' })
    expect((await product()).aggregateRating).toMatchObject({ ratingValue: 4.7, reviewCount: 3 })
    expect((await product()).review).toHaveLength(3)

    await modelOf(shop.payload, 'reviews').updateOne({ booking: guests[0].id }, { mode: 'demo' })
    expect(await product()).toBeUndefined()
    goLive()
    expect(await shown()).toEqual({ latest: [], rating: undefined, withheld: 0 })
  })

  test('is exported, and erased even while its booking has to stay', async () => {
    const { guests, shown } = await askedTrip(2)
    await modelOf(shop.payload, 'bookings').updateOne(
      { _id: guests[1].id },
      { needsAttention: true },
    )
    for (const [waiting, guest] of guests.entries()) {
      const secret = unique('words')
      await guest.write({ text: secret, name: secret })
      await guest.staff('answer', { answer: secret })
      await guest.staff('withhold', { reason: secret })
      await guest.staff('stop-withholding')
      expect((await ask('export', guest.email)).reviews).toMatchObject([{ text: secret }])
      expect((await ask('erase', guest.email)).waiting).toHaveLength(waiting)
      expect(await collectionsHolding(secret)).toEqual([])
      expect((await shown()).latest).toEqual([])
      expect((await guest.permit(true)).status).toBe(404)
      expect((await guest.staff('answer', { answer: 'Hello' })).status).toBe(409)
    }
  })

  test('goes with the trial records', async () => {
    const { guest } = await askedTrip()
    await guest.write()
    await removeRecords(shop.payload, ['sandbox', 'simulated'])
    expect(await guest.review()).toBeUndefined()
  })
}
