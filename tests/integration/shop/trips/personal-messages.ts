import { expect, test } from 'vitest'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { travellersOf } from '@/features/sales/bookings/travellers'
import { deleteOldMessages } from '@/features/trips/messages/personal-data'
import { asTraveller, messagesFor } from '@/features/trips/messages/queries'
import { ownPagePath } from '@/features/trips/traveller-links/links'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { booked, goTo } from '../../../support/journey'
import { ask, collectionsHolding } from '../../../support/people'
import { asStaff, call, newRequest, records, shop, tokenIn, traveller } from '../../../support/shop'
import {
  draft,
  messagesMailedTo,
  runMessageJob,
  subjectsMailedTo,
  subjectsOnPageOf,
  write,
} from '../../../support/staff-messages'

const exportOf = async ({ email }) => JSON.stringify(await ask('export', email))

export function personalMessages() {
  test('stays with the old holder, while the new one counts as a later booker', async () => {
    const guest = await booked()
    const file = (await uploadAsStaff(pdfSaying('Visa letter'))).json.id
    const own = await write(`/bookings/${guest.id}`, { attachments: [file] })
    const general = await write(`/departures/${guest.departure}`, { laterBookers: true })
    const stale = draft()
    const path = `/bookings/${guest.id}/message`
    const { shown } = (await asStaff('POST', path, { ...stale, preview: true })).json.preview
    const next = { name: 'Cy', email: uniqueEmail() }
    await done(guest, 'hand-over', next)
    expect((await asStaff('POST', path, { ...stale, shown })).status).toBe(409)
    await runMessageJob()

    expect(await subjectsOnPageOf(guest)).toEqual([general.subject])
    expect(await subjectsMailedTo(next)).toEqual([general.subject])
    const token = tokenIn((await messagesMailedTo(next))[0])
    expect((await call('GET', `/my-booking/attachment?token=${token}&id=${file}`)).status).toBe(404)
    expect(await exportOf(next)).not.toContain(own.body)
    expect(await exportOf(guest)).toContain(own.body)
    expect((await ask('export', guest.email)).files).toMatchObject([{ id: file }])

    await ask('erase', guest.email)
    await removeUnusedFiles(shop.payload)
    expect(await collectionsHolding(own.subject)).toEqual([])
    expect(await records('files', { id: file })).toEqual([])
    expect(await subjectsOnPageOf(guest)).toEqual([general.subject])
  })

  test('a traveller’s own link has only what went to the whole departure', async () => {
    const guest = await booked({ groupSize: 2 })
    await guest.fillIn(1, { name: 'Bo Lind' })
    const upload = async () => (await uploadAsStaff(pdfSaying('Notes'))).json.id
    const files = [await upload(), await upload(), await upload()]
    const to = `/departures/${guest.departure}`
    await write(to, { body: 'Dear {name}', attachments: [files[0]] })
    await write(to, { bookings: [guest.id], attachments: [files[1]] })
    await write(`/bookings/${guest.id}`, { attachments: [files[2]] })

    const req = await newRequest()
    const booking = await guest.booking()
    const [, companion] = travellersOf(booking)
    const shown = await messagesFor(req, booking, asTraveller(booking, companion))
    expect(shown).toMatchObject([{ body: 'Dear Bo Lind' }])
    const query = ownPagePath(req, booking, companion.id).split('?')[1]
    const downloads = files.map((id) => call('GET', `/my-seat/attachment?${query}&id=${id}`))
    expect((await Promise.all(downloads)).map(({ status }) => status)).toEqual([200, 404, 404])
  })

  test('is sealed, and an erasure takes one recipient’s copy alone', async () => {
    const ana = await booked()
    const bo = await traveller(ana.departure).book()
    const { subject, body } = await write(`/departures/${ana.departure}`, {
      bookings: [ana.id, bo.id],
    })
    expect(await collectionsHolding(body)).toEqual([])
    goTo(-10)
    await ask('erase', ana.email)
    expect(await subjectsOnPageOf(bo)).toEqual([subject])
    await ask('erase', bo.email)
    expect(await collectionsHolding(subject)).toEqual([])
  })

  test('is deleted two years after it went', async () => {
    const guest = await booked()
    const { id, subject } = await write(`/departures/${guest.departure}`)
    goTo(120 - 729)
    await deleteOldMessages(shop.payload)
    expect(await subjectsOnPageOf(guest)).toEqual([subject])
    goTo(120 - 731)
    await deleteOldMessages(shop.payload)
    expect(await records('staff-messages', { id })).toEqual([])
    expect(await records('message-copies', { message: id })).toEqual([])
  })
}
