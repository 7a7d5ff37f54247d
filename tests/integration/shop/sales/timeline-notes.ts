import { expect, test } from 'vitest'
import { timelineOf } from '@/features/office/timeline/booking-timeline'
import { removeRecords } from '@/features/office/trial/remove-records'
import { unique, uniqueEmail } from '../../../support/api'
import { done, enteredBooking } from '../../../support/desk'
import { ask, collectionsHolding } from '../../../support/people'
import { asOwner, asStaff, CLERK, newRequest, records, shop } from '../../../support/shop'

const addNote = ({ id }, note: object) => asStaff('POST', `/bookings/${id}/note`, note)

const notesOn = async (guest) =>
  (await timelineOf(await newRequest(), await guest.booking())).filter(
    ({ kind }) => kind === 'note',
  )

const textsOn = async (guest) => (await notesOn(guest)).map(({ text }) => text.body)

export function timelineNotes() {
  test('a note is added once, sealed, and changes nothing in the booking', async () => {
    const guest = await enteredBooking()
    const travellers = [{ name: 'Ion', passportNumber: 'AB 123' }]
    await asStaff('PATCH', `/bookings/${guest.id}`, { notes: 'Pinned', travellers })
    const before = await guest.booking()
    const note = { text: unique('Rang'), key: unique(), travellers: [] }
    const answers = await Promise.all([addNote(guest, note), addNote(guest, note)])
    expect(answers.map(({ status }) => status)).toEqual([200, 200])

    expect(await guest.booking()).toEqual(before)
    const notes = await notesOn(guest)
    expect(notes).toMatchObject([{ title: `Note by ${CLERK}`, text: { body: note.text } }])
    expect(await collectionsHolding(note.text)).toEqual([])

    const path = `/booking-notes/${notes[0].id}/delete`
    const deletions = await Promise.all([asStaff('POST', path), asOwner('POST', path)])
    expect(deletions.map(({ status }) => status)).toEqual([200, 200])
    expect(await records('booking-notes', { booking: guest.id })).toEqual([])
  })

  test('an empty or endless note is refused by name', async () => {
    const guest = await enteredBooking()
    for (const text of ['  ', 'x'.repeat(10_001)]) {
      const { status, json } = await addNote(guest, { text })
      expect([status, Object.keys(json.fields)]).toEqual([400, ['text']])
    }
    expect(await notesOn(guest)).toEqual([])
  })

  test('each holder’s notes are exported and erased with them alone', async () => {
    const guest = await enteredBooking()
    const { email: first } = await guest.booking()
    const next = { name: 'Cy Doe', email: uniqueEmail() }
    await addNote(guest, { text: 'About Ion', holder: 0 })
    await done(guest, 'hand-over', next)
    expect((await addNote(guest, { text: 'Late about Ion', holder: 0 })).status).toBe(409)
    await addNote(guest, { text: 'About Cy', holder: 1 })
    expect((await notesOn(guest)).map(({ details }) => details[0])).toEqual([
      undefined,
      'about Ion Popa',
    ])

    const exported = async (email: string) =>
      (await asOwner('POST', '/personal-data/export', { email })).text.match(/About (Ion|Cy)/g)
    expect(await exported(first)).toEqual(['About Ion'])
    expect(await exported(next.email)).toEqual(['About Cy'])

    await ask('erase', first)
    expect(await textsOn(guest)).toEqual(['About Cy'])
    await done(guest, 'cancel')
    await ask('erase', next.email)
    const kept = await records('booking-notes', { booking: guest.id })
    expect(kept.map(({ text }) => text)).toEqual([undefined, undefined])
    expect((await addNote(guest, { text: 'Too late' })).status).toBe(409)
  })

  test('notes go with trial bookings', async () => {
    const guest = await enteredBooking()
    await addNote(guest, { text: 'Only a trial' })
    await removeRecords(shop.payload, ['demo'])
    expect(await textsOn(guest)).toEqual(['Only a trial'])
    await removeRecords(shop.payload, ['simulated', 'sandbox'])
    expect(await records('booking-notes')).toEqual([])
  })
}
