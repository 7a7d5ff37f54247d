import { expect, test } from 'vitest'
import { seatMaps } from '@/features/catalog/seats/seat-maps'
import { deleteOldMail } from '@/features/platform/mail/retention'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { up as addSeatMaps } from '@/migrations/2026-12-25-seat-maps'
import { goLive } from '../../../support/go-live'
import {
  asOwner,
  availability,
  DAY,
  HOUR,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { join } from '../../../support/waiting'

const erase = async ({ email }) => (await asOwner('POST', '/personal-data/erase', { email })).json

export function keepingRecords() {
  test('a live site leaves trial records out of seats and mail', async () => {
    const departure = await newDeparture({ capacity: 2 })
    const trial = await traveller(departure, { groupSize: 2 }).book()
    await join(departure, 2)
    const backToTrial = goLive()
    await runJobs()
    expect(await records('waiting-list', { departure })).toMatchObject([{ status: 'waiting' }])
    expect((await traveller(departure).start()).status).toBe(503)
    const real = traveller(departure, { groupSize: 2 })
    await real.chooseTransfer()
    await real.transfer(60_000)
    expect(await real.booking()).toMatchObject({ status: 'confirmed', mode: 'live' })
    await trial.transfer(100)
    expect(await trial.mails('receipt')).toEqual([])

    // Both now count, and are more than the departure holds. That must not keep money off the books.
    backToTrial()
    await real.transfer(100)
    expect((await real.booking()).paidCents).toBe(60_100)
  })

  test('a live site refuses a sample departure and a sample policy', async () => {
    const terms = { name: 'Sample', isSample: true }
    const policy = (await asOwner('POST', '/policies', terms)).json.doc.id
    goLive()
    for (const fields of [{ isSample: true }, { policy }]) {
      const reply = await traveller(await newDeparture(fields)).chooseTransfer()
      expect(reply).toMatchObject({
        status: 409,
        json: { message: expect.stringMatching(/sample/) },
      })
    }
  })

  test('neither the owner nor our own code can change, repeat or delete a ledger entry', async () => {
    const guest = await traveller(await newDeparture()).book()
    const [{ id, ...entry }] = await records('payments', { booking: guest.id })
    const data = { amountCents: 1 }
    for (const method of ['PATCH', 'DELETE'])
      expect((await asOwner(method, `/payments/${id}`, data)).status).toBe(403)
    for (const which of [{ id }, { where: { id: { equals: id } } }]) {
      const target = { collection: 'payments', ...which } as const
      await expect(shop.payload.update({ ...target, data })).rejects.toThrow(/cannot be changed/)
      await expect(shop.payload.delete(target)).rejects.toThrow(/cannot be changed/)
    }
    await expect(shop.payload.create({ collection: 'payments', data: entry })).rejects.toThrow()
    expect(await guest.ledger()).toEqual([['charge', 30_000]])
  })

  test('erasure waits for the tour to end, and then keeps only the amounts', async () => {
    const guest = await traveller(await newDeparture()).book()
    expect((await erase(guest)).waiting).toEqual([expect.stringMatching(/has not ended/)])
    passTime(207 * DAY)
    expect((await erase(guest)).waiting).toEqual([])
    await guest.refund(100)
    await runJobs()
    const booking = await guest.booking()
    expect(booking).toMatchObject({ name: 'Erased', paidCents: 29_900 })
    expect([booking.email, await guest.mails('booking-notification')]).toEqual([undefined, []])
  })

  test('erasure waits while a lapsed checkout can still be paid', async () => {
    const guest = traveller(await newDeparture())
    await guest.start()
    passTime(HOUR)
    expect((await erase(guest)).waiting).toHaveLength(1)
    passTime(DAY)
    await runJobs()
    expect((await erase(guest)).waiting).toEqual([])
  })

  test('mail is deleted after two years, unless it was sent again since', async () => {
    const guest = await traveller(await newDeparture()).book()
    const [confirmation] = await guest.mails('booking-confirmation')
    const kept = async () => {
      await deleteOldMail(shop.payload)
      return (await records('messages', { cause: guest.id })).map(({ kind }) => kind)
    }
    await modelOf(shop.payload, 'messages').updateMany({ cause: guest.id }, { status: 'sent' })
    passTime(729 * DAY)
    expect(await kept()).toEqual(['booking-confirmation', 'booking-notification'])
    await asOwner('POST', `/messages/${confirmation.id}/resend`)
    passTime(2 * DAY)
    expect(await kept()).toEqual(['booking-confirmation'])
    expect(await guest.ledger()).toEqual([['charge', 30_000]])
  })

  test('the migration gives a seat map to departures without one, and keeps the others', async () => {
    const [old, marked, sold] = [
      await newDeparture(),
      await newDeparture({ fullyBooked: true }),
      await newDeparture(),
    ]
    await traveller(sold).book()
    await seatMaps(shop.payload).deleteMany({ _id: { $in: [old, marked] } })
    const req = await newRequest()
    await inTransaction(req, () => addSeatMaps({ payload: shop.payload, req }))
    expect((await traveller(old, { groupSize: 8 }).hold()).status).toBe(200)
    expect((await availability(marked)).status).toBe('full')
    expect((await availability(sold)).seatsLeft).toBe(7)
  })
}
