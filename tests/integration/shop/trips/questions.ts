import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { eraseTravelDetails } from '@/features/sales/bookings/retention'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { modelOf } from '@/lib/db/model'
import { booked, goTo, onToday, passport } from '../../../support/journey'
import { asking, bookedOn, PDF, sendFile, missingFor } from '../../../support/questions'
import { asOwner, asStaff, call, records, shop } from '../../../support/shop'
import { openForm } from '../../../support/stale-form'

const camera = { kind: 'text', label: 'Which camera?', required: true }
const shirt = { kind: 'choice', label: 'Shirt', choices: 'S\nM\nL' }
const visa = { kind: 'file', label: 'Visa', required: true }
const pickup = { kind: 'yesNo', label: 'Pickup?', askedOf: 'booking', required: true }

const manifest = async ({ departure }) =>
  parse<Record<string, string>>((await asStaff('GET', `/departures/${departure}/manifest`)).text, {
    columns: true,
    bom: true,
  })

const give = async (guest, place: number, label: string, value: unknown, more = {}) =>
  guest.fillIn(place, { answers: { [await guest.keyOf(label)]: value }, ...more })

async function remindersBy(daysBefore: number, guest) {
  goTo(daysBefore)
  await sendReminders(shop.payload)
  return guest.mails('reminder-missingDetails')
}

export function questions() {
  test('a tour from before the questions asks the standard details', async () => {
    const guest = await bookedOn({}, 1)
    await modelOf(shop.payload, 'tours').updateOne(
      { _id: guest.tour },
      { $unset: { asks: 1, questions: 1, waiver: 1 } },
    )
    expect((await missingFor(guest)).travellers).toMatchObject([
      {
        details: [
          'Name as in the passport',
          'Date of birth',
          'Nationality',
          'Passport expiry',
          'Emergency contact',
          'Insurance',
        ],
        needsWaiver: false,
      },
    ])
    await guest.fillIn(0, passport)
    expect((await missingFor(guest)).travellers[0].details).toEqual([])
  })

  test('a call without `shown` replaces the basic details, and leaves the others', async () => {
    const guest = await booked()
    await guest.fillIn(0, { ...passport, roomType: 'twin', arrivalTime: '9.05' })
    await guest.fillIn(0, { name: 'Nino' })
    expect((await guest.booking()).travellers).toMatchObject([
      { name: 'Nino', diet: '', roomType: 'twin', arrivalTime: '09:05' },
    ])
    expect((await guest.fillIn(0, { roomType: '' })).status).toBe(200)
    expect((await guest.booking()).travellers[0].roomType).toBeFalsy()
  })

  test('a tour that asks nothing reminds nobody and is not on Today', async () => {
    const guest = await bookedOn({ asks: 'nothing' })
    expect(await remindersBy(5, guest)).toEqual([])
    expect(await onToday(guest.id)).not.toContain('Missing details')
    expect((await guest.sheets()).travellers[0].questions).toEqual([])
  })

  test('each kind of answer is checked beside its field, and nothing is half saved', async () => {
    const day = { kind: 'date', label: 'Visa from' }
    const guest = await bookedOn(asking(camera, shirt, day, visa, { kind: 'arrival' }))
    const [text, choice, date, file] = await Promise.all(
      ['Which camera?', 'Shirt', 'Visa from', 'Visa'].map(guest.keyOf),
    )
    const answers = { [text]: 'Leica', [choice]: 'XXL', [date]: '2030-02-30', [file]: 'a.pdf' }
    const { status, json } = await guest.fillIn(0, {
      answers,
      arrivalTime: '25:00',
      roomType: 'tent',
    })
    expect([status, Object.keys(json.fields).sort()]).toEqual([
      400,
      [choice, date, file, 'arrivalTime', 'roomType'].sort(),
    ])
    expect((await guest.booking()).travellers[0].answers).toEqual([])
  })

  test('answers are sealed, count as given, and are in the manifest', async () => {
    const guest = await bookedOn(
      asking(camera, pickup, { kind: 'passportNumber' }, { kind: 'arrival', required: true }),
    )
    expect(await missingFor(guest)).toMatchObject({
      ofBooking: ['Pickup?'],
      travellers: [{ details: ['Which camera?', 'Arrival flight'] }, {}],
    })
    const flight = { arrivalDate: '2030-01-01', arrivalTime: '04:10', arrivalFlight: 'TK 378' }
    await give(guest, 0, 'Which camera?', 'Hasselblad', { passportNumber: 'XK-4711', ...flight })
    await guest.byLink('POST', 'answers', { answers: { [await guest.keyOf('Pickup?')]: 'No' } })
    expect(await missingFor(guest)).toMatchObject({
      ofBooking: [],
      travellers: [{ details: [] }, { details: ['Which camera?', 'Arrival flight'] }],
    })
    const stored = await modelOf(shop.payload, 'bookings').findById(guest.id).lean()
    expect(JSON.stringify(stored)).not.toMatch(/Hasselblad|XK-4711|TK 378|"No"/)
    expect(await manifest(guest)).toMatchObject([
      {
        'Which camera?': 'Hasselblad',
        'Passport number': 'XK-4711',
        'Arrival time': '04:10',
        'Pickup? (for the booking)': 'No',
      },
      { 'Which camera?': '', 'Pickup? (for the booking)': '' },
    ])
  })

  test('an answer keeps its own words when the question is reworded or removed', async () => {
    const guest = await bookedOn(asking(camera), 1)
    const key = await guest.keyOf('Which camera?')
    await give(guest, 0, 'Which camera?', 'Leica')
    await guest.editTour(asking(shirt, { ...camera, label: 'which  camera' }))
    expect((await guest.sheets()).travellers[0].values[key]).toBe('Leica')

    await guest.editTour(asking({ ...camera, label: 'Which drone?' }))
    expect((await guest.fillIn(0, { answers: { [key]: 'Nikon' } })).json.code).toBe(
      'questions-changed',
    )
    expect((await missingFor(guest)).travellers[0].details).toEqual(['Which drone?'])
    await give(guest, 0, 'Which drone?', 'None')
    await guest.editTour({ asks: 'nothing' })
    expect(await manifest(guest)).toMatchObject([
      { 'Which camera?': 'Leica', 'Which drone?': 'None' },
    ])
  })

  test('a choice that is no longer offered stays through the next save', async () => {
    const guest = await bookedOn(asking(shirt, camera), 1)
    await give(guest, 0, 'Shirt', 'L')
    await guest.editTour(asking({ ...shirt, choices: 'S\nM' }, camera))
    const { values } = (await guest.sheets()).travellers[0]
    const answers = { ...values, [await guest.keyOf('Which camera?')]: 'Leica' }
    expect((await guest.fillIn(0, { answers, shown: values })).status).toBe(200)
    expect(await manifest(guest)).toMatchObject([{ Shirt: 'L', 'Which camera?': 'Leica' }])
  })

  test('a question named like a column of the manifest does not replace it', async () => {
    const guest = await bookedOn(asking({ kind: 'text', label: 'Email' }), 1)
    await give(guest, 0, 'Email', '=other')
    expect(await manifest(guest)).toMatchObject([{ Email: guest.email, 'Email (2)': "'=other" }])
  })

  test.each([
    ['twice', [camera, { ...camera, label: 'which camera' }], 'questions.0.label'],
    ['a ready one twice', [{ kind: 'diet' }, { kind: 'diet' }], 'questions.1.kind'],
    ['without words', [{ kind: 'text' }], 'questions.0.label'],
    ['with one choice', [{ ...shirt, choices: 'S\nS' }], 'questions.0.choices'],
  ])('a tour cannot ask a question %s', async (_, rows, path) => {
    const { status, json } = await asOwner('POST', '/tours', {
      title: 'Odd',
      _status: 'published',
      ...asking(...rows),
    })
    expect([status, json.fields]).toEqual([
      400,
      expect.objectContaining({ [path]: expect.any(String) }),
    ])
  })

  test('two people’s edits of different answers merge, and of the same one ask first', async () => {
    const guest = await bookedOn(asking(camera, shirt), 1)
    const [text, choice] = [await guest.keyOf('Which camera?'), await guest.keyOf('Shirt')]
    const { travellerId, values: shown } = (await guest.sheets()).travellers[0]
    const stale = (edits) => guest.fillIn(0, { answers: { ...shown, ...edits }, shown })
    await asStaff('POST', `/bookings/${guest.id}/answers`, {
      travellerId,
      answers: { [text]: 'Leica' },
    })
    expect((await stale({ [choice]: 'M' })).status).toBe(200)
    const refusal = await stale({ [text]: 'Nikon' })
    expect([refusal.status, refusal.json.fields[text]]).toEqual([
      409,
      expect.stringContaining('“Leica”'),
    ])
    expect(await manifest(guest)).toMatchObject([{ Shirt: 'M', 'Which camera?': 'Leica' }])
  })

  test('no save of the booking by staff erases or forges an answer', async () => {
    const guest = await bookedOn(asking(camera, pickup), 1)
    const path = `/bookings/${guest.id}`
    const form = await openForm(path)
    await give(guest, 0, 'Which camera?', 'Leica')
    await guest.byLink('POST', 'answers', { answers: { [await guest.keyOf('Pickup?')]: 'Yes' } })
    const [row] = form.base.travellers
    const forged = [{ question: 'q', label: 'Forged', value: 'x' }]
    for (const save of [
      () => form.save({ travellers: [{ ...row, diet: 'Vegan' }] }),
      () => asStaff('PATCH', path, { answers: [], travellers: [{ id: row.id, answers: 0 }] }),
      () =>
        asStaff('PATCH', path, {
          answers: forged,
          travellers: [{ name: 'Nino', answers: forged }],
        }),
    ]) {
      expect((await save()).status).toBe(200)
      expect(await guest.booking()).toMatchObject({
        answers: [{ value: 'Yes' }],
        travellers: [{ isBooker: true, answers: [{ value: 'Leica' }] }],
      })
    }
  })

  test('a file is checked, and only its own booking’s link downloads it', async () => {
    const [guest, other] = [await bookedOn(asking(visa)), await bookedOn(asking(visa))]
    const fields = { travellerId: await guest.idAt(1), question: await guest.keyOf('Visa') }
    const path = ({ token }) => `/my-booking/file?token=${token}&${new URLSearchParams(fields)}`
    expect((await sendFile(path(guest), fields, '<html>')).json.fields.file).toMatch(/kind of file/)
    expect((await sendFile(path(other), fields)).status).toBe(409)
    expect((await sendFile(path(guest), fields)).status).toBe(200)
    expect((await missingFor(guest)).travellers.map(({ details }) => details)).toEqual([
      ['Visa'],
      [],
    ])
    expect((await call('GET', path(guest))).text).toBe(PDF)
    expect((await call('GET', path(other))).status).toBe(409)
    await guest.fillIn(1, { answers: { [fields.question]: '' } })
    expect((await call('GET', path(guest))).status).toBe(404)
  })

  test('answers and files are exported, and erased 30 days after the tour', async () => {
    const guest = await bookedOn(asking(camera, visa, pickup, { kind: 'medicalNotes' }), 1)
    await give(guest, 0, 'Which camera?', 'Leica', { medicalNotes: 'Asthma' })
    await guest.byLink('POST', 'answers', { answers: { [await guest.keyOf('Pickup?')]: 'Yes' } })
    await sendFile(`/my-booking/file?token=${guest.token}`, {
      travellerId: await guest.idAt(0),
      question: await guest.keyOf('Visa'),
    })
    const id = (await guest.booking()).travellers[0].answers[1].file
    const exported = async () =>
      (await asOwner('POST', '/personal-data/export', { email: guest.email })).text
    for (const value of ['Leica', 'Asthma', '"Yes"', btoa(PDF)])
      expect(await exported()).toContain(value)

    goTo(-35)
    await eraseTravelDetails(shop.payload)
    await removeUnusedFiles(shop.payload)
    expect(await exported()).not.toMatch(/Leica|Asthma|"Yes"|visa\.pdf/)
    expect(await records('files', { id })).toEqual([])
  })

  test('a hand-over clears the answers of whoever leaves', async () => {
    const guest = await bookedOn(asking(camera, pickup))
    await give(guest, 0, 'Which camera?', 'Leica')
    await give(guest, 1, 'Which camera?', 'Nikon')
    await guest.byLink('POST', 'answers', { answers: { [await guest.keyOf('Pickup?')]: 'Yes' } })
    await guest.act('hand-over', { travellerId: await guest.idAt(1), name: 'Dan' })
    expect((await manifest(guest)).map((row) => row['Which camera?'])).toEqual(['Leica', ''])
    await guest.act('hand-over', { name: 'Eva' })
    expect(JSON.stringify(await guest.booking())).not.toMatch(/Leica|"Yes"/)
  })

  test('each due date brings one reminder, a week before it, that says what is missing', async () => {
    const guest = await bookedOn(
      asking({ ...camera, dueDays: 70 }, { ...pickup, dueDays: 10 }, shirt),
      1,
    )
    goTo(93)
    expect(await onToday(guest.id)).toEqual([])
    expect(await remindersBy(78, guest)).toEqual([])
    expect(await onToday(guest.id)).toEqual(['Missing details'])
    await shop.payload.update({
      collection: 'departures',
      id: guest.departure,
      data: { timeZone: 'Asia/Tbilisi' },
    })
    const [first] = await remindersBy(77, guest)
    expect(first.text).toContain('Which camera? (by 1 August')
    expect(await remindersBy(18, guest)).toHaveLength(1)
    await give(guest, 0, 'Which camera?', 'Leica')
    const [, second, third] = await remindersBy(17, guest)
    expect([second.text, third]).toEqual([expect.stringContaining('Pickup?'), undefined])
    expect(second.text).not.toMatch(/camera|Shirt/)
  })
}
