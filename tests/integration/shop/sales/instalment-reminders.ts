import { expect, test } from 'vitest'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { addDays, formatDay } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { bookedInInstalments, payAmount } from '../../../support/instalments'
import { booked, goTo, START } from '../../../support/journey'
import { records, shop } from '../../../support/shop'

const day = (daysBefore: number) => addDays(START, -daysBefore)

/** Runs the job twice on a day, and gives the text of each new reminder to pay. */
async function remindedAt(daysBefore: number, { id }) {
  const texts = async () =>
    (await records('messages', { cause: id }))
      .filter(({ kind }) => kind.startsWith('reminder-balance'))
      .map(({ text }) => text.replace(/\s+/g, ' '))
  const before = (await texts()).length
  goTo(daysBefore)
  await sendReminders(shop.payload)
  await sendReminders(shop.payload)
  return (await texts()).slice(before)
}

const saying = (...parts: string[]) => [expect.stringMatching(new RegExp(parts.join('.*')))]

export function instalmentReminders() {
  test('each instalment has its three reminders, and the last is the balance', async () => {
    const guest = await bookedInInstalments()
    expect(await remindedAt(128, guest)).toEqual([])
    expect(await remindedAt(127, guest)).toEqual(
      saying('An instalment of €233', `due on ${formatDay(day(120))}`),
    )
    expect(await remindedAt(120, guest)).toEqual(saying('An instalment of €233', 'now due'))
    await payAmount(guest, 20_000)
    expect(await remindedAt(118, guest)).toEqual(saying('not yet received the instalment of €33 '))
    await payAmount(guest, 26_600)
    expect(await remindedAt(90, guest)).toEqual([])
    expect(await remindedAt(67, guest)).toEqual(saying('The balance of €234', formatDay(day(60))))
  })

  test('an unpaid instalment does not hide the next, whose mail names both', async () => {
    const guest = await bookedInInstalments()
    expect(await remindedAt(118, guest)).toHaveLength(1)
    const both = 'An earlier €233 is also unpaid, which makes €466 in all'
    expect(await remindedAt(97, guest)).toEqual(saying(formatDay(day(90)), both))
    expect(await remindedAt(90, guest)).toEqual(saying('now due', both))
    expect(await remindedAt(88, guest)).toEqual(saying('not yet received', both))
  })

  test('after downtime one mail covers everything', async () => {
    const guest = await bookedInInstalments()
    expect(await remindedAt(65, guest)).toEqual(saying('The balance of €234', 'makes €700 in all'))
    expect(await remindedAt(64, guest)).toEqual([])
  })

  test('a moved due date is followed', async () => {
    const guest = await bookedInInstalments()
    expect(await remindedAt(127, guest)).toHaveLength(1)
    await guest.act('move-due-date', { from: day(120), to: day(105) })
    expect(await remindedAt(118, guest)).toEqual([])
    expect(await remindedAt(112, guest)).toEqual(saying('€233', formatDay(day(105))))
  })

  test('a reminder that an earlier version sent is not sent again', async () => {
    const guest = await booked()
    const remindersSent = [`balanceSoon ${guest.departure} ${day(60)}`]
    await modelOf(shop.payload, 'bookings').updateOne({ _id: guest.id }, { remindersSent })
    expect(await remindedAt(65, guest)).toEqual([])
    expect(await remindedAt(60, guest)).toEqual(saying('The balance of €700', 'now due'))
  })
}
