import { expect, test } from 'vitest'
import { askedOn } from '@/features/sales/bookings/questions'
import { noLongerApplies } from '@/features/sales/reminders/send-reminders'
import { owedOn } from '@/features/trips/owing/queries'
import { setClock } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { done } from '../../../support/desk'
import { booked, datedDeparture, goTo, passport } from '../../../support/journey'
import { asStaff, newDeparture, newRequest, shop, traveller } from '../../../support/shop'

const remind = async (departure: string, body = {}) =>
  (await asStaff('POST', `/departures/${departure}/remind`, body)).json

const textsOf = async (guest) => (await guest.mails('reminder-owed')).map(({ text }) => text)

export function owing() {
  test('asks each booker for what they owe, and for money only once it is nearly due', async () => {
    const lacking = await booked({ groupSize: 2 })
    const { departure } = lacking
    const complete = await traveller(departure).book()
    await lacking.fillIn(0, passport)
    await complete.fillIn(0, passport)

    goTo(68)
    expect(await remind(departure)).toMatchObject({ sent: 1 })
    const [early] = await textsOf(lacking)
    expect(early).toMatch(/Traveller 2\s+Name as in the passport/)
    expect(early).not.toMatch(/€|Nino Beridze\s+Date/)

    goTo(67)
    expect(await remind(departure)).toMatchObject({ sent: 2 })
    expect(await textsOf(complete)).toEqual([expect.stringMatching(/To pay\s+€700 by 11 August/)])

    await complete.payByLink()
    goTo(50)
    expect(await remind(departure)).toMatchObject({ sent: 1 })
    expect((await textsOf(lacking)).at(-1)).toMatch(/€1,400 since 11 August/)
  })

  test('misses only money once the tour is over', async () => {
    const guest = await booked()
    const departure = (await asStaff('GET', `/departures/${guest.departure}?depth=0`)).json
    goTo(-40)
    const req = await newRequest()
    const asked = await askedOn(req, departure)
    expect(await owedOn(req, await guest.booking(), departure, asked)).toMatchObject({
      isOver: true,
      asks: [['To pay', expect.stringContaining('€700 since')]],
    })
  })

  test('goes once a day, also when two people press at once', async () => {
    const guest = await booked()
    const replies = await Promise.all([1, 2, 3].map(() => remind(guest.departure)))
    expect(replies.map(({ sent }) => sent).sort()).toEqual([0, 0, 1])
    expect(await textsOf(guest)).toHaveLength(1)
  })

  test('reaches only those whom the screen showed, and who are still coming', async () => {
    const shown = await booked()
    const { departure } = shown
    const [moved, leaving, later] = [
      traveller(departure),
      traveller(departure),
      traveller(departure),
    ]
    for (const guest of [moved, leaving, later]) await guest.book()
    await done(moved, 'move', { departureId: await datedDeparture({}, 30) })
    await leaving.byLink('POST', 'cancel', {})
    expect(await remind(departure, { bookings: [shown.id, moved.id, leaving.id] })).toMatchObject({
      sent: 1,
      message: expect.stringContaining('2 bookings no longer needed it'),
    })
    for (const guest of [moved, leaving, later]) expect(await textsOf(guest)).toEqual([])
  })

  test('that waits for the mail server is dropped once the booking changes', async () => {
    setClock(undefined)
    const departure = await newDeparture()
    const guest = await traveller(departure).book()
    await remind(departure)
    const [mail] = await guest.mails('reminder-owed')
    expect(await noLongerApplies(shop.payload, mail)).toBeUndefined()
    await guest.fillIn(0, passport)
    expect(await noLongerApplies(shop.payload, mail)).toContain('has changed')
  })

  test.each(['cancelled', 'failed'])('whose mail is %s can go again that day', async (status) => {
    const guest = await booked()
    await remind(guest.departure)
    const [mail] = await guest.mails('reminder-owed')
    await modelOf(shop.payload, 'messages').updateOne({ _id: mail.id }, { status })
    const departure = (await asStaff('GET', `/departures/${guest.departure}?depth=0`)).json
    const req = await newRequest()
    const asked = await askedOn(req, departure)
    expect(await owedOn(req, await guest.booking(), departure, asked)).toMatchObject({
      isReminderUnsent: true,
      remindedOn: undefined,
      whyNot: undefined,
    })
    expect(await remind(guest.departure)).toMatchObject({ sent: 1 })
    expect(await remind(guest.departure)).toMatchObject({ sent: 0 })
  })
}
