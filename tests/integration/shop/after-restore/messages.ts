import { expect, test } from 'vitest'
import { uniqueEmail } from '../../../support/api'
import { done } from '../../../support/desk'
import { onToday } from '../../../support/journey'
import { collectionsHolding } from '../../../support/people'
import { backUp, database, liftHold, start } from '../../../support/restoring'
import {
  asOwner,
  asStaff,
  DAY,
  dayIn,
  newDeparture,
  passTime,
  records,
  traveller,
} from '../../../support/shop'
import {
  messagesMailedTo,
  runMessageJob,
  subjectsMailedTo,
  subjectsOnPageOf,
  write,
} from '../../../support/staff-messages'

export function messages() {
  test('what was sent or cancelled after the backup stays so', async () => {
    const departure = await newDeparture()
    const [guest, passed] = [await traveller(departure).book(), await traveller(departure).book()]
    const to = `/departures/${departure}`
    const scheduled = await write(to, { sendOn: dayIn(2), laterBookers: true })
    const dropped = await write(to, { sendOn: dayIn(9) })
    const { restore } = await backUp()

    const own = await write(`/bookings/${passed.id}`)
    const next = { name: 'Cy', email: uniqueEmail() }
    await done(passed, 'hand-over', next)
    await asStaff('POST', `/staff-messages/${dropped.id}/cancel`)
    const lost = await traveller(departure).book()
    const { reference } = await lost.booking()
    passTime(3 * DAY)
    await runMessageJob()
    expect(await subjectsMailedTo(lost)).toEqual([scheduled.subject])
    await restore()
    const entry = { departureId: departure, name: 'Nino', email: lost.email }
    expect(
      (await asOwner('POST', `/after-restore/bookings/${reference}/enter`, entry)).status,
    ).toBe(200)
    expect(await records('bookings', { reference })).toMatchObject([{ status: 'confirmed' }])
    await liftHold('send')
    passTime(7 * DAY)
    await runMessageJob()

    for (const each of [guest, next, lost]) expect(await subjectsMailedTo(each)).toEqual([])
    for (const each of [guest, passed])
      expect(await subjectsOnPageOf(each)).toEqual([scheduled.subject])
    const { subject, body, key } = own
    await asStaff('POST', `/bookings/${passed.id}/message`, { subject, body, key })
    expect(await subjectsMailedTo(next)).toEqual([])
    await asOwner('POST', '/personal-data/erase', { email: passed.email })
    expect(await collectionsHolding(own.subject)).toEqual([])
  })

  test('on a new machine, what may have gone waits for a decision', async () => {
    const departure = await newDeparture()
    const to = `/departures/${departure}`
    const earlier = await write(to, { laterBookers: true })
    await write(to, { sendOn: dayIn(2) })
    const guest = await traveller(departure).book()
    const { load } = await backUp()
    passTime(3 * DAY)
    await load()
    await database().collection('replaced-data').deleteMany({})
    await start()
    await runMessageJob()

    expect(await messagesMailedTo(guest)).toMatchObject([
      { subject: earlier.subject, status: 'restored' },
    ])
    await liftHold()
    await runMessageJob()
    expect(await messagesMailedTo(guest)).toMatchObject([{ status: 'cancelled' }])
    expect(await onToday(departure)).toContain('Messages to read again')
  })
}
