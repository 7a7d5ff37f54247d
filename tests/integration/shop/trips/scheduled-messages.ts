import { expect, test } from 'vitest'
import { listMessages } from '@/features/trips/messages/list-messages'
import { setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { booked, datedDeparture, goTo, onToday, START } from '../../../support/journey'
import { asOwner, asStaff, newRequest, records, traveller } from '../../../support/shop'
import {
  draft,
  runMessageJob,
  subjectsMailedTo,
  subjectsOnPageOf,
  write,
} from '../../../support/staff-messages'

const sendOn = addDays(START, -10)

const change = (id: string, body) => asStaff('POST', `/staff-messages/${id}/change`, body)
const cancel = (id: string) => asStaff('POST', `/staff-messages/${id}/cancel`)

async function runOn(daysBefore: number) {
  goTo(daysBefore)
  await runMessageJob()
}

export function scheduledMessages() {
  test('goes at 09:00 in the departure’s zone, to whoever is confirmed by then', async () => {
    const ana = await booked({}, { timeZone: 'Asia/Tbilisi' })
    const gone = await traveller(ana.departure).book()
    const { subject } = await write(`/departures/${ana.departure}`, { sendOn })
    const bo = await traveller(ana.departure).book()
    await done(gone, 'cancel')
    await asStaff('PATCH', `/departures/${ana.departure}`, { timeZone: 'Pacific/Auckland' })

    setClock(new Date(`${sendOn}T08:59+13:00`))
    await runMessageJob()
    expect([await subjectsMailedTo(ana), await subjectsOnPageOf(ana)]).toEqual([[], []])
    setClock(new Date(`${sendOn}T09:00+13:00`))
    await runMessageJob()
    await runOn(9)
    expect(await Promise.all([ana, bo, gone].map(subjectsMailedTo))).toEqual([
      [subject],
      [subject],
      [],
    ])
  })

  test.each(['departures', 'bookings'])('to %s can be changed until it goes', async (kind) => {
    const guest = await booked()
    const { id } = await write(`/${kind}/${kind === 'bookings' ? guest.id : guest.departure}`, {
      sendOn,
    })
    const later = draft({ sendOn: addDays(sendOn, 1), revision: 0 })
    const twice = await Promise.all([change(id, later), change(id, later)])
    expect(twice.map(({ json }) => json.revision)).toEqual([1, 1])
    expect((await change(id, draft({ sendOn, revision: 0 }))).status).toBe(409)

    await runOn(10)
    expect(await subjectsMailedTo(guest)).toEqual([])
    await runOn(9)
    expect(await subjectsMailedTo(guest)).toEqual([later.subject])
    expect((await change(id, draft())).status).toBe(409)
    expect((await cancel(id)).status).toBe(409)
  })

  test('can be sent early, or cancelled', async () => {
    const guest = await booked()
    const early = await write(`/departures/${guest.departure}`, { sendOn })
    const dropped = await write(`/bookings/${guest.id}`, { sendOn })
    const now = draft()
    expect((await change(early.id, now)).json.sent).toBe(1)
    expect((await cancel(dropped.id)).status).toBe(200)
    await runOn(10)
    expect(await subjectsMailedTo(guest)).toEqual([now.subject])
  })

  test('a cancellation that meets the job either stops it or is refused', async () => {
    const guest = await booked()
    const { id } = await write(`/departures/${guest.departure}`, { sendOn })
    goTo(10)
    const [{ status }] = await Promise.all([cancel(id), runMessageJob()])
    expect([
      [200, 0],
      [409, 1],
    ]).toContainEqual([status, (await subjectsMailedTo(guest)).length])
  })

  test('leaves out chosen bookings that have changed, and says why', async () => {
    const ana = await booked()
    const others = []
    for (let count = 0; count < 3; count++) others.push(await traveller(ana.departure).book())
    const [moved, cancelled, passed] = others
    const bookings = [ana, ...others].map(({ id }) => id)
    const { id, subject } = await write(`/departures/${ana.departure}`, { sendOn, bookings })
    const next = { name: 'Cy', email: uniqueEmail() }
    await done(moved, 'move', { departureId: await datedDeparture() })
    await done(cancelled, 'cancel')
    await done(passed, 'hand-over', next)
    await runOn(10)

    expect(await subjectsMailedTo(ana)).toEqual([subject])
    for (const other of [...others, next]) expect(await subjectsMailedTo(other)).toEqual([])
    const [listed] = await listMessages(await newRequest(), await records('staff-messages', { id }))
    expect(listed.recipients.map(({ state }) => state)).toEqual([
      'Being mailed',
      'Not sent: the booking was moved',
      'Not sent: the booking was cancelled',
      'Not sent: the booking was handed over',
    ])
  })

  test('waits for staff after a change of dates', async () => {
    const guest = await booked()
    const { id } = await write(`/departures/${guest.departure}`, { sendOn })
    await asStaff('PATCH', `/departures/${guest.departure}`, { endDate: addDays(START, 9) })
    expect(await onToday(guest.departure)).toContain('Messages to read again')
    await runOn(10)
    expect(await subjectsMailedTo(guest)).toEqual([])

    const checked = draft({ sendOn: addDays(sendOn, 1) })
    await change(id, checked)
    expect(await onToday(guest.departure)).not.toContain('Messages to read again')
    await runOn(9)
    expect(await subjectsMailedTo(guest)).toEqual([checked.subject])
  })

  test('does not go days late', async () => {
    const guest = await booked()
    await write(`/departures/${guest.departure}`, { sendOn })
    await runOn(7)
    expect(await subjectsMailedTo(guest)).toEqual([])
    expect(await onToday(guest.departure)).toContain('Messages to read again')
  })

  test('ends with a departure that is deleted', async () => {
    goTo(120)
    const departure = await datedDeparture()
    const { id } = await write(`/departures/${departure}`, { sendOn })
    expect((await asOwner('DELETE', `/departures/${departure}`)).status).toBe(200)
    await runOn(9)
    expect(await records('staff-messages', { id })).toMatchObject([{ status: 'cancelled' }])
  })
}
