import { expect, test } from 'vitest'
import { addDays } from '@/lib/base/day'
import { unique, uniqueEmail } from '../../../support/api'
import { done, enteredBooking, ledgerRows } from '../../../support/desk'
import { passport } from '../../../support/journey'
import { ask, collectionsHolding } from '../../../support/people'
import { backUp, liftHold } from '../../../support/restoring'
import {
  asOwner,
  call,
  dayIn,
  newDeparture,
  records,
  tokenIn,
  traveller,
} from '../../../support/shop'

const codesOf = async (guest) => ((await guest.booking()).alerts ?? []).map(({ code }) => code)

const opens = async (mail) =>
  (await call('GET', `/my-booking/statement?token=${tokenIn(mail)}`)).status === 200

export function amendments() {
  test('a booking that was handed over stays with its new holder', async () => {
    const guest = await traveller(await newDeparture(), { name: 'Nino Beridze' }).book()
    const travellerId = (await guest.booking()).travellers[0].id
    await guest.byLink('POST', 'traveller', { ...passport, travellerId })
    const [oldMail] = await guest.mails('booking-confirmation')
    const { restore } = await backUp()
    const next = { name: 'Ana Rusu', email: uniqueEmail() }
    await done(guest, 'hand-over', { name: 'Dan Lupu', email: uniqueEmail() })
    await done(guest, 'hand-over', next)
    const [newMail] = await records('messages', { to: next.email })
    await restore()

    const booking = await guest.booking()
    expect(booking).toMatchObject({
      ...next,
      formerHolders: [{ name: 'Nino Beridze' }, { name: 'Dan Lupu' }],
    })
    expect(booking.travellers).toEqual([{ id: expect.any(String), isBooker: true, answers: [] }])
    expect([await opens(oldMail), await opens(newMail)]).toEqual([false, true])
    expect(await codesOf(guest)).toEqual(['restore-kept-hand-over'])
    expect(await ledgerRows(guest)).toMatchObject([{ 'Booked by': 'Nino Beridze' }])
    expect(await records('messages', { to: guest.email })).toMatchObject([{ status: 'cancelled' }])
    await liftHold()
  })

  test('an earlier holder, and someone without an address, stay erased', async () => {
    const [name, caller] = [unique('Nino'), unique('Vasile')]
    const guest = await traveller(await newDeparture(), { name }).book()
    await done(guest, 'hand-over', { name: 'Ana', email: uniqueEmail() })
    const byPhone = await enteredBooking({ name: caller, email: '' })
    await done(byPhone, 'cancel')
    const { restore } = await backUp()
    await ask('erase', guest.email)
    await asOwner('POST', '/personal-data/booking/erase', {
      reference: byPhone.reference,
      holderId: 'holder-0',
    })
    await restore()
    await liftHold()
    for (const words of [name, guest.email, caller])
      expect(await collectionsHolding(words)).toEqual([])
    expect(await codesOf(guest)).toEqual([])
  })

  test('lost lines, due dates, holds, seats and payments are named on their bookings', async () => {
    const departure = await newDeparture()
    const [charged, postponed, passed] = [
      traveller(departure),
      traveller(departure),
      traveller(departure),
    ]
    for (const guest of [charged, postponed, passed]) await guest.book()
    const held = await enteredBooking()
    const [oldMail] = await passed.mails('booking-confirmation')
    const { restore } = await backUp()
    await done(charged, 'charge', { label: 'Flight', amountCents: 25_000 })
    const from = (await postponed.booking()).balanceDueDate
    await done(postponed, 'move-due-date', { from, to: addDays(from, 7) })
    await done(postponed, 'transfer', { amountCents: 100, method: 'elsewhere', date: dayIn(-9) })
    await done(passed, 'hand-over', {
      name: 'Ana',
      travellerId: (await passed.booking()).travellers[0].id,
    })
    await done(held, 'extend-hold', { until: dayIn(20) })
    await restore()

    expect((await charged.booking()).attention[0]).toBe(
      'Added after the backup: Charge (€250). Make that change again.',
    )
    expect((await postponed.booking()).alerts).toMatchObject([
      { code: 'restore-lost-entry', provider: 'elsewhere', at: expect.stringContaining(dayIn(-9)) },
      {
        code: 'restore-lost-schedule',
        schedule: [{}, { dueDate: addDays(from, 7), amountCents: 70_000 }],
      },
    ])
    expect(await codesOf(passed)).toEqual(['restore-lost-seat-hand-over'])
    expect(await opens(oldMail)).toBe(false)
    expect(await codesOf(held)).toEqual(['restore-lost-hold'])
    await liftHold()
  })
}
