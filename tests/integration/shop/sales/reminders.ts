import { expect, onTestFinished, test } from 'vitest'
import { catalogue } from '@/features/platform/mail/catalogue'
import { noLongerApplies, sendReminders } from '@/features/sales/reminders/send-reminders'
import { setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { booked, datedDeparture, goTo, onToday, START, travelNotes } from '../../../support/journey'
import { asStaff, records, shop, traveller } from '../../../support/shop'

/** Runs the job twice at once on a day, and gives every reminder that the booking has had. */
async function remindersBy(daysBefore: number, { id }) {
  goTo(daysBefore)
  await Promise.all([sendReminders(shop.payload), sendReminders(shop.payload)])
  return (await records('messages', { cause: id })).flatMap(
    ({ kind }) => /^reminder-(.*)/.exec(kind)?.[1] ?? [],
  )
}

export function reminders() {
  test('after downtime only the latest balance reminder goes, once', async () => {
    const guest = await booked()
    expect(await remindersBy(55, guest)).toEqual(['balanceOverdue'])
    expect(await remindersBy(40, guest)).toEqual(['balanceOverdue'])
    expect(await onToday(guest.id)).toEqual(['Overdue balances', 'Missing details'])
  })

  test('the pickup mail waits for local noon two days before, but not on the eve', async () => {
    const notes = { ...travelNotes, timeZone: 'Asia/Tbilisi' }
    const [early, late] = [
      await booked({}, notes),
      await booked({}, { ...notes, meetingPoint: '' }),
    ]
    async function pickupsAt(daysBefore: number, time: string, guest) {
      setClock(new Date(`${addDays(START, -daysBefore)}T${time}+04:00`))
      await sendReminders(shop.payload)
      return (await guest.mails('reminder-pickup')).length
    }
    expect(await pickupsAt(3, '23:59', early)).toBe(0)
    expect(await pickupsAt(2, '11:59', early)).toBe(0)
    expect(await pickupsAt(2, '12:00', early)).toBe(1)
    await asStaff('PATCH', `/departures/${late.departure}`, { meetingPoint: 'The lobby, 18:00' })
    expect(await pickupsAt(1, '08:00', late)).toBe(1)
  })

  test('nothing goes once the tour has begun', async () => {
    expect(await remindersBy(-1, await booked({}, travelNotes))).toEqual([])
  })

  test('a late booking gets what it needs for the trip, and no balance reminder', async () => {
    goTo(5)
    const guest = await traveller(await datedDeparture(travelNotes)).book()
    expect(await guest.ledger()).toEqual([['charge', 100_000]])
    expect(await remindersBy(5, guest)).toEqual(['missingDetails', 'guide', 'coordinator'])
  })

  test('the balance is not chased on the day of booking', async () => {
    goTo(63)
    const guest = await traveller(await datedDeparture()).book()
    expect(await remindersBy(63, guest)).toEqual([])
    expect(await remindersBy(62, guest)).toEqual(['balanceSoon'])
  })

  test('an empty guide makes its mail wait, and Today warns', async () => {
    const guest = await booked({}, { ...travelNotes, guide: ' ' })
    expect(await remindersBy(14, guest)).not.toContain('guide')
    expect(await onToday(guest.departure)).toEqual(['Mail that waits for you'])
    await asStaff('PATCH', `/departures/${guest.departure}`, { guide: 'Bring <b>boots</b>.' })
    await remindersBy(10, guest)
    expect(await guest.mails('reminder-guide')).toMatchObject([
      { html: expect.stringContaining('Bring &lt;b&gt;boots') },
    ])
    expect(await onToday(guest.departure)).toEqual([])
  })

  test('a refund in the dashboard pauses the chase until staff have looked', async () => {
    const guest = await booked()
    await shop.stripe.refundInDashboard(guest.paymentId, 5000)
    await shop.stripe.releaseWebhooks()
    expect(await remindersBy(67, guest)).toEqual([])
    await guest.act('mark-seen')
    expect(await remindersBy(66, guest)).toEqual(['balanceSoon'])
  })

  test('so do a request to cancel, and a payment that is being processed', async () => {
    const [leaving, paying] = [await booked(), await booked()]
    await leaving.byLink('POST', 'cancel', {})
    const { json } = await paying.byLink('POST', 'pay/stripe')
    await shop.stripe.pay(json.id, { outcome: 'pending' })
    await shop.stripe.releaseWebhooks()
    expect([await remindersBy(60, leaving), await remindersBy(60, paying)]).toEqual([[], []])
  })

  test('a reminder that still waits for the mail server is stopped by the payment', async () => {
    const guest = await booked()
    await remindersBy(60, guest)
    const [mail] = await guest.mails('reminder-balanceDue')
    expect(await noLongerApplies(shop.payload, mail)).toBeUndefined()
    await guest.payByLink()
    expect(await noLongerApplies(shop.payload, mail)).toMatch(/no longer applies/)
  })

  test('staff edit and preview a text, and cannot save a placeholder that does not exist', async () => {
    const save = (balanceDue) => asStaff('POST', '/globals/booking-mail', { balanceDue })
    onTestFinished(async () => void (await save(catalogue.balanceDue.wording.standard)))
    const text = { subject: 'Please pay {balance}', body: 'Hello {name}' }
    expect((await save({ ...text, body: 'Hello {nmae}' })).status).toBe(400)
    const preview = await asStaff('POST', '/globals/booking-mail/preview', {
      ...text,
      kind: 'balanceDue',
    })
    expect(preview.json.subject).toBe('Please pay €1,015 (K7M-2QX)')
    await save(text)
    const guest = await booked()
    await remindersBy(60, guest)
    expect(await guest.mails('reminder-balanceDue')).toMatchObject([
      {
        subject: expect.stringContaining('Please pay €700'),
        text: expect.stringContaining('Hello Nino Beridze'),
      },
    ])
  })
}
