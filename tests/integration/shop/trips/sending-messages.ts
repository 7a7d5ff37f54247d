import { simpleParser } from 'mailparser'
import { expect, test, vi } from 'vitest'
import { timelineOf } from '@/features/office/timeline/booking-timeline'
import { countRecords } from '@/features/office/trial/remove-records'
import { addDays } from '@/lib/base/day'
import { unique } from '../../../support/api'
import { tourToImport, upload } from '../../../support/booking-files'
import { done } from '../../../support/desk'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { goLive } from '../../../support/go-live'
import { booked, datedDeparture, goTo, onToday, START } from '../../../support/journey'
import { party } from '../../../support/on-the-trip'
import { ownMailServer } from '../../../support/own-mail-server'
import {
  asStaff,
  call,
  HOUR,
  newRequest,
  passTime,
  records,
  shop,
  STAFF_INBOX,
  tokenIn,
  traveller,
} from '../../../support/shop'
import {
  draft,
  messagesMailedTo,
  runMessageJob,
  subjectsMailedTo,
  subjectsOnPageOf,
  write,
} from '../../../support/staff-messages'

export function sendingMessages() {
  test('goes once to each confirmed booking, however often it is posted', async () => {
    const ana = await booked()
    const [bo, gone] = [
      await traveller(ana.departure).book(),
      await traveller(ana.departure).book(),
    ]
    await done(gone, 'cancel')
    const paying = traveller(ana.departure)
    await paying.hold()
    const elsewhere = await booked()
    const path = `/departures/${ana.departure}/message`
    const body = draft()
    const replies = await Promise.all([1, 2, 3].map(() => asStaff('POST', path, body)))
    await runMessageJob()

    for (const { json } of replies) expect(json).toMatchObject({ id: replies[0].json.id, sent: 2 })
    for (const guest of [ana, bo]) {
      expect(await subjectsMailedTo(guest)).toEqual([body.subject])
      expect(await subjectsOnPageOf(guest)).toEqual([body.subject])
    }
    for (const other of [gone, paying, elsewhere]) expect(await subjectsMailedTo(other)).toEqual([])
    expect((await asStaff('POST', path, { ...body, body: 'Other' })).status).toBe(409)
  })

  test('arrives with its text as text, working links, the name and its attachment', async () => {
    const guest = await booked({ name: 'Ana $& <Popa>' })
    const other = await traveller(await datedDeparture()).book()
    const content = pdfSaying('Packing list')
    const file = (await uploadAsStaff(content, 'list.pdf')).json.id
    const tokens = await Promise.all(
      [guest, other].map(async (each) => tokenIn((await each.mails('booking-confirmation'))[0])),
    )
    const { server, deliver } = await ownMailServer()
    const body = 'Dear {name},\n\n<b>See</b> www.example.org/map, {not} this.'
    await write(`/departures/${guest.departure}`, { body, attachments: [file] })
    await deliver()

    const mail = await simpleParser(server.sourcesTo(guest.email)[0])
    expect(mail.text).toContain('Dear Ana $& <Popa>,')
    expect(mail.text).toContain('{not} this')
    expect(mail.html).toContain('href="https://www.example.org/map"')
    expect(mail.html).not.toContain('<b>')
    expect(mail.attachments).toMatchObject([{ filename: 'list.pdf', content }])
    const [own, strangers] = await Promise.all(
      tokens.map((token) => call('GET', `/my-booking/attachment?token=${token}&id=${file}`)),
    )
    expect([own.text, strangers.status]).toEqual([content.toString(), 404])
  })

  test('a preview names the recipients and stores nothing, and only they get it', async () => {
    const ana = await booked({ name: 'Ana' })
    const path = `/departures/${ana.departure}/message`
    const body = draft()
    const { preview } = (await asStaff('POST', path, { ...body, preview: true })).json
    expect(preview.recipients).toMatchObject([{ email: ana.email }])
    expect(preview.html).toContain(body.body)
    expect(preview.html).not.toContain('token=')

    const bo = await traveller(ana.departure).book()
    const refused = await asStaff('POST', path, { ...body, shown: preview.shown })
    expect(refused.status).toBe(409)
    expect(refused.json.preview.recipients.map(({ email }) => email)).toEqual([ana.email, bo.email])
    expect(await records('staff-messages', { departure: ana.departure })).toEqual([])
    const again = await asStaff('POST', path, { ...body, shown: refused.json.preview.shown })
    expect(again.json.sent).toBe(2)
  })

  test('goes to chosen bookings alone, and not to one that has left', async () => {
    const ana = await booked()
    const [bo, cy] = [await traveller(ana.departure).book(), await traveller(ana.departure).book()]
    const to = `/departures/${ana.departure}`
    const { subject } = await write(to, { bookings: [ana.id, cy.id] })
    expect(await Promise.all([ana, bo, cy].map(subjectsOnPageOf))).toEqual([
      [subject],
      [],
      [subject],
    ])

    await done(cy, 'move', { departureId: await datedDeparture() })
    const refused = await asStaff('POST', `${to}/message`, draft({ bookings: [ana.id, cy.id] }))
    expect([refused.status, Object.keys(refused.json.fields)]).toEqual([409, ['bookings']])
    expect(await subjectsMailedTo(ana)).toEqual([subject])
  })

  test.each([
    ['subject', { subject: ' ' }],
    ['body', { body: 'a'.repeat(10_001) }],
    ['sendOn', { sendOn: '2020-01-01' }],
    ['sendOn', { sendOn: '2999-01-01' }],
    ['bookings', { bookings: [] }],
    ['attachments', { attachments: ['a'.repeat(24)] }],
  ])('a bad %s is refused by name, and nothing is stored', async (field, bad) => {
    const departure = await datedDeparture()
    const { status, json } = await asStaff('POST', `/departures/${departure}/message`, draft(bad))
    expect([status, Object.keys(json.fields)]).toEqual([400, [field]])
    expect(await records('staff-messages', { departure })).toEqual([])
  })

  test('later bookers get those meant for them, in order, and once through moves', async () => {
    const ana = await booked()
    const to = `/departures/${ana.departure}`
    const first = await write(to, { laterBookers: true })
    const once = await write(to)
    passTime(HOUR)
    const second = await write(to, { laterBookers: true })
    const bo = await traveller(ana.departure).book()
    await runMessageJob()
    expect(await subjectsMailedTo(bo)).toEqual([first.subject, second.subject])

    await done(bo, 'move', { departureId: await datedDeparture() })
    expect(await subjectsOnPageOf(bo)).toEqual([])
    await done(bo, 'move', { departureId: ana.departure })
    await runMessageJob()
    expect(await subjectsMailedTo(bo)).toEqual([first.subject, second.subject])
    expect(await subjectsOnPageOf(bo)).toEqual([second.subject, first.subject])

    await asStaff('POST', `/staff-messages/${first.id}/later-bookers`, { laterBookers: false })
    await asStaff('POST', `/staff-messages/${once.id}/later-bookers`, { laterBookers: true })
    const cy = await traveller(ana.departure).book()
    await runMessageJob()
    expect(await subjectsMailedTo(cy)).toEqual([once.subject, second.subject])
    expect(await subjectsMailedTo(ana)).toHaveLength(3)
  })

  test('after a change of dates, later bookers wait until staff have read it again', async () => {
    goTo(120)
    const departure = await datedDeparture()
    const { id, subject } = await write(`/departures/${departure}`, { laterBookers: true })
    await asStaff('PATCH', `/departures/${departure}`, { endDate: addDays(START, 7) })
    const guest = await traveller(departure).book()
    await runMessageJob()
    expect(await subjectsMailedTo(guest)).toEqual([])
    expect(await onToday(departure)).toContain('Messages to read again')

    await asStaff('POST', `/staff-messages/${id}/later-bookers`, { laterBookers: true })
    await runMessageJob()
    expect(await subjectsMailedTo(guest)).toEqual([subject])
  })

  test('an imported booking gets nothing before its private link', async () => {
    const { row, bookings, departure } = await tourToImport()
    await upload([row()])
    const [booking] = await bookings()
    const { sent, subject } = await write(`/departures/${departure}`, { laterBookers: true })
    await runMessageJob()
    expect([sent, await subjectsMailedTo(booking)]).toEqual([0, []])
    expect((await asStaff('POST', `/bookings/${booking.id}/message`, draft())).status).toBe(409)

    await asStaff('POST', `/bookings/${booking.id}/send-link`)
    await runMessageJob()
    expect(await subjectsMailedTo(booking)).toEqual([subject])
  })

  test('after a failure halfway, the job sends the rest and repeats nothing', async () => {
    const ana = await booked()
    const bo = await traveller(ana.departure).book()
    const update = shop.payload.update.bind(shop.payload)
    let marked = 0
    // The second mail has been queued by then, but not committed.
    const crash = vi.spyOn(shop.payload, 'update').mockImplementation((args) => {
      if (args.collection === 'message-copies' && ++marked === 2) throw new Error('Crash')
      return update(args)
    })
    const body = draft()
    const { status } = await asStaff('POST', `/departures/${ana.departure}/message`, body)
    crash.mockRestore()
    expect([status, await subjectsMailedTo(bo)]).toEqual([500, []])

    await runMessageJob()
    for (const guest of [ana, bo]) expect(await subjectsMailedTo(guest)).toEqual([body.subject])
  })

  test('its mail is dropped if the booking moves while the mail server is away', async () => {
    const guest = await booked()
    const { deliver } = await ownMailServer()
    await write(`/departures/${guest.departure}`)
    await done(guest, 'move', { departureId: await datedDeparture() })
    passTime(HOUR)
    await deliver()
    expect(await messagesMailedTo(guest)).toMatchObject([{ status: 'cancelled' }])
  })

  test('one that was written in a trial reaches no real booker', async () => {
    goTo(120)
    const departure = await datedDeparture()
    await write(`/departures/${departure}`, { laterBookers: true })
    await write(`/departures/${departure}`, { sendOn: addDays(START, -119) })
    goLive()
    const email = `${unique()}@example.com`
    const entered = await asStaff('POST', '/bookings/enter', {
      departureId: departure,
      name: 'Ion',
      email,
    })
    await asStaff('POST', `/bookings/${entered.json.id}/transfer`, {
      amountCents: 30_000,
      key: 'k',
    })
    expect(await records('bookings', { email })).toMatchObject([
      { status: 'confirmed', mode: 'live' },
    ])
    goTo(119)
    await runMessageJob()
    expect(await subjectsMailedTo({ email })).toEqual([])
    const kinds = await countRecords(shop.payload, ['sandbox', 'simulated'])
    expect(kinds.map(({ label }) => label)).toContain('Your messages to travellers')
  })

  test('a timeline does not call a booking cancelled that has lost one traveller', async () => {
    const guest = await party(await datedDeparture(), [{ name: 'Ana' }, { name: 'Zed' }])
    await done(guest, 'cancel', { travellerId: guest.ids[1] })
    const events = await timelineOf(await newRequest(), await guest.booking())
    const titles = events.map(({ title }) => title)
    expect(titles).toContain('One traveller cancelled')
    expect(titles).not.toContain('Cancelled')
  })

  test('is on the timeline once, with payments, changes and mail', async () => {
    const guest = await booked()
    await done(guest, 'charge', { label: 'Night', amountCents: 9000 })
    const { subject, body } = await write(`/bookings/${guest.id}`)
    const req = await newRequest()
    const events = await timelineOf(req, await guest.booking())
    expect(events.filter(({ title }) => title === subject)).toMatchObject([
      { kind: 'message', text: { body } },
    ])
    expect(events.map(({ title }) => title)).toEqual(
      expect.arrayContaining(['Checkout started', 'Confirmed', 'Payment: €300', 'Changed']),
    )
    const toBooker = await records('messages', { to: guest.email })
    expect(events.filter(({ kind }) => kind === 'mail')).toHaveLength(toBooker.length - 1)

    // Who did it is from the audit log, which is the owner's.
    expect(JSON.stringify(events)).not.toContain(STAFF_INBOX)
    req.user = { ...(await records('users', { email: STAFF_INBOX }))[0], collection: 'users' }
    expect(JSON.stringify(await timelineOf(req, await guest.booking()))).toContain(STAFF_INBOX)
  })
}
