import { expect, test } from 'vitest'
import { conversionsWhere } from '@/features/marketing/campaigns/conversions'
import { consentingContacts } from '@/features/marketing/audiences/contacts'
import { addDays } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { uniqueEmail } from '../../../support/api'
import { tourToImport, upload } from '../../../support/booking-files'
import { goTo, onToday, START, travelNotes } from '../../../support/journey'
import { asOwner, asStaff, call, records, runAllJobs, shop } from '../../../support/shop'

const mailKinds = async ({ id }) =>
  (await records('messages', { cause: id })).map(({ kind }) => kind)

export function importedMail() {
  test('nothing is mailed, whatever happens to it, and staff are told so', async () => {
    const { row, bookings, departure } = await tourToImport(travelNotes)
    const before = (await records('messages')).length
    await upload([row(), row()])
    const [booking, other] = await bookings()
    const act = async (name: string, body = {}, id = booking.id) => {
      const reply = await asOwner('POST', `/bookings/${id}/${name}`, {
        key: name,
        mail: true,
        ...body,
      })
      expect(reply.json.message, name).toContain('Nobody was mailed')
    }
    await act('charge', { label: 'Night', amountCents: 9000 })
    await act('transfer', { amountCents: 5000 })
    await act('refund', { amountCents: 1000, reason: 'Goodwill' })
    await act('hand-over', { name: 'Cy Doe', email: uniqueEmail() }, other.id)
    await act('cancel', {}, other.id)
    await asStaff('PATCH', `/departures/${departure}`, { endDate: addDays(START, 6) })
    expect((await call('POST', '/my-booking/resend-link', { email: booking.email })).status).toBe(
      200,
    )
    for (const daysBefore of [65, 50, 10, 1]) {
      goTo(daysBefore)
      await runAllJobs()
    }
    expect((await records('messages')).slice(before)).toEqual([])
    expect((await bookings())[0].remindersSent ?? []).toEqual([])
  })

  test('after its link, the reminders that it missed come one a day', async () => {
    const { row, bookings } = await tourToImport(travelNotes)
    await upload([row()])
    const [booking] = await bookings()
    goTo(7)
    await asStaff('POST', `/bookings/${booking.id}/send-link`)
    const counts = []
    for (const daysBefore of [7, 6, 6, 5, 4, 3]) {
      goTo(daysBefore)
      await runAllJobs()
      counts.push((await mailKinds(booking)).length)
    }
    expect(counts).toEqual([1, 2, 2, 3, 4, 5])
  })

  test('one action sends a departure’s links, once, and Today asks for it until then', async () => {
    const { row, bookings, departure } = await tourToImport()
    await upload([row(), row(), row({ Email: '' })])
    expect(await onToday(departure)).toEqual(['Imported bookings without their link'])
    const send = async () => (await asStaff('POST', `/departures/${departure}/send-links`)).json
    const answers = await Promise.all([send(), send()])
    expect(answers[0].sent + answers[1].sent).toBe(2)
    expect(await send()).toMatchObject({ sent: 0, withoutEmail: 1 })
    expect(await onToday(departure)).toEqual([])

    const [booking] = await bookings()
    const { json } = await asStaff('POST', `/bookings/${booking.id}/transfer`, {
      amountCents: 100,
      key: 'k',
    })
    expect(json.message).not.toContain('Nobody')
    expect((await mailKinds(booking)).slice(0, 2)).toEqual(['booking-link', 'receipt'])
  })

  test('it is in no audience before its link, and is never reported as a sale', async () => {
    const { row, bookings } = await tourToImport()
    await upload([row({ 'Paid on': '' })])
    const [{ id, email }] = await bookings()
    await modelOf(shop.payload, 'consents').collection.insertMany([{ email, status: 'confirmed' }])
    const listed = async () =>
      (await consentingContacts(shop.payload, {})).map((each) => each.email)
    expect(await listed()).not.toContain(email)
    await asStaff('POST', `/bookings/${id}/send-link`)
    expect(await listed()).toContain(email)
    const network = { mode: 'simulated' } as Parameters<typeof conversionsWhere>[1]
    expect(
      (await conversionsWhere(shop.payload, network, 'booking', { email })).conversions,
    ).toEqual([])
  })
}
