import { expect, onTestFinished, test } from 'vitest'
import { whySkip } from '@/features/office/stale-mail/why-stale'
import { markAsSentNow } from '@/features/platform/mail/store'
import { requestReviews } from '@/features/trips/reviews/request-reviews'
import { modelOf } from '@/lib/db/model'
import { uniqueEmail } from '../../../support/api'
import { tourToImport, upload } from '../../../support/booking-files'
import { goLive } from '../../../support/go-live'
import { datedDeparture, goTo } from '../../../support/journey'
import { ask } from '../../../support/people'
import { askOnDay, reviewer, tripWith } from '../../../support/reviews'
import { asOwner, asStaff, mailsOf, records, shop, tokenIn } from '../../../support/shop'

const asked = async (bookings: { id: string }[]) =>
  Promise.all(bookings.map(async ({ id }) => (await mailsOf(id, 'review-request')).length))

const switchTo = (askForReviews: boolean) =>
  asOwner('POST', '/globals/mail-settings', { askForReviews })

export function reviewRequests() {
  test('goes on the third day, once, whatever runs at the same time or changes later', async () => {
    const { guests, departure, tour } = await tripWith(1)
    await askOnDay(2)
    expect(await asked(guests)).toEqual([0])
    goTo(-8)
    await Promise.all([requestReviews(shop.payload), requestReviews(shop.payload)])
    const { endDate } = (await records('departures', { id: departure }))[0]
    await asOwner('PATCH', `/departures/${departure}`, { endDate: endDate.replace(/15$/, '16') })
    await askOnDay(6)
    expect(await guests[0].requests()).toMatchObject([
      { to: guests[0].email, subject: expect.stringContaining(`How was ${tour.title}?`) },
    ])
  })

  test('goes only to a booker who travelled', async () => {
    const { guests, departure } = await tripWith(5)
    const [cancelled, erased, demo, late, went] = guests
    const stayedHome = await reviewer(departure, { groupSize: 2 })
    const calledOff = await reviewer(await datedDeparture())
    await cancelled.act('cancel', { refundCents: 0, reason: 'Waived' })
    await stayedHome.drop(0, { refundCents: 0, reason: 'Waived' })
    await modelOf(shop.payload, 'bookings').updateOne({ _id: demo.id }, { mode: 'demo' })
    await modelOf(shop.payload, 'departures').updateOne(
      { _id: (await calledOff.booking()).departure },
      { cancelledAt: new Date() },
    )
    goTo(-6)
    expect((await ask('erase', erased.email)).waiting).toEqual([])
    expect((await late.act('hand-over', { name: 'Ana', email: uniqueEmail() })).status).toBe(200)
    await askOnDay(3)
    expect(await asked([cancelled, erased, demo, late, stayedHome, calledOff, went])).toEqual([
      0, 0, 0, 0, 0, 0, 1,
    ])
  })

  test('goes to an imported booking only if it got its link before the trip was over', async () => {
    const { row, bookings } = await tourToImport()
    await upload([row(), row(), row()])
    const [before, after] = await bookings()
    await asStaff('POST', `/bookings/${before.id}/send-link`, {})
    goTo(-6)
    await asStaff('POST', `/bookings/${after.id}/send-link`, {})
    await askOnDay(3)
    expect(await asked(await bookings())).toEqual([1, 0, 0])
  })

  test('does not go for a trip that was over at the upgrade', async () => {
    const { guests } = await tripWith(1)
    const underWay = await reviewer(await datedDeparture({}, 1))
    await shop.payload.db.connection.collection('progress').deleteMany({})
    for (const day of [1, 3, 4, 5]) await askOnDay(day)
    expect(await asked([...guests, underWay])).toEqual([0, 1])
  })

  test('is made up for after an outage, for two weeks', async () => {
    const { guests } = await tripWith(1)
    const later = await reviewer(await datedDeparture({}, 1))
    await askOnDay(15)
    expect(await asked([...guests, later])).toEqual([0, 1])
  })

  test('is switched off by the owner alone, and switching it on sends no backlog', async () => {
    const { guests } = await tripWith(1)
    const later = await reviewer(await datedDeparture({}, 5))
    onTestFinished(async () => void (await switchTo(true)))
    const byStaff = await asStaff('POST', '/globals/mail-settings', { askForReviews: false })
    expect(byStaff.status).toBe(403)
    await switchTo(false)
    await askOnDay(3)
    await switchTo(true)
    for (const day of [4, 8]) await askOnDay(day)
    expect(await asked([...guests, later])).toEqual([0, 1])
  })

  test('that waits for the mail server is dropped once it no longer applies', async () => {
    const { guests } = await tripWith(2)
    await askOnDay(3)
    await guests[0].act('cancel', { refundCents: 0, reason: 'Never came' })
    const why = async (guest) => whySkip(shop.payload, (await guest.requests())[0])
    expect(await why(guests[0])).toBe('It no longer applies to the booking.')
    expect(await why(guests[1])).toBeUndefined()
  })

  test('can be sent again to an author who wants to withdraw, however late', async () => {
    const { guests } = await tripWith(1)
    await askOnDay(3)
    await guests[0].write()
    const [{ id, html }] = await guests[0].requests()
    await markAsSentNow(shop.payload, id)
    goTo(-300)
    expect((await asStaff('POST', `/messages/${id}/resend`)).status).toBe(200)
    const [again] = await guests[0].requests()
    expect(again).toMatchObject({ status: 'queued', html })
    expect(await whySkip(shop.payload, again)).toBeUndefined()
  })

  test('has a link that no member of staff can read', async () => {
    const { guests } = await tripWith(1)
    await askOnDay(3)
    const [mail] = await guests[0].requests()
    const reads = [
      await asOwner('GET', `/messages/${mail.id}`),
      await asStaff('GET', `/messages?where[id][equals]=${mail.id}&select[html]=true`),
      await asOwner('POST', '/personal-data/export', { email: guests[0].email }),
    ]
    for (const { text } of reads) {
      expect(text).toContain('/review?token=hidden')
      expect(text).not.toContain(tokenIn(mail))
    }

    await modelOf(shop.payload, 'messages').updateOne({ _id: mail.id }, { status: 'held' })
    expect((await asOwner('GET', `/messages/${mail.id}`)).text).toContain(tokenIn(mail))
    goLive()
    expect((await asOwner('GET', `/messages/${mail.id}`)).text).toContain('token=hidden')
  })
}
