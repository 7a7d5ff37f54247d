import { Types } from 'mongoose'
import { expect, test } from 'vitest'
import { markUndoneWork } from '@/features/office/after-restore/undone-work'
import { alertsOf, alertText } from '@/features/sales/bookings/alerts'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { up as addAlertCodes } from '@/migrations/2026-12-30-alert-codes'
import { asOwner, newDeparture, newRequest, shop, traveller } from '../../../support/shop'

const UNTIL_CONFIRMED = ' This note goes by itself if the booking is confirmed.'
const NOT_RETURNED =
  'The payment is disputed or already returned, so it was not refunded automatically.'

/** Sentences as earlier versions stored them. */
const STORED = {
  '€1,450.50 more than the price has been paid.': { code: 'overpaid', cents: 145_050 },
  [`The seats are no longer held, and €500 is paid. Confirm the seats, or send it back.${UNTIL_CONFIRMED}`]:
    { code: 'lapsed-with-money', cents: 50_000 },
  'A transfer of €0.29 came when the seats were no longer held. Confirm the seats, or send it back.':
    { code: 'late-transfer', cents: 29 },
  [`A transfer of €100 leaves less paid than the €300 due on booking. The traveller’s page asks for the other €200: tell them, or confirm the seats as they are.${UNTIL_CONFIRMED}`]:
    { code: 'short-transfer', cents: 10_000, askedCents: 30_000, missingCents: 20_000 },
  'A payment of €299 does not match the booking, for which €300 was asked, or was taken back at once. It is recorded and has confirmed nothing. Confirm the seats or refund it.':
    { code: 'payment-mismatch', currency: 'eur', cents: 29_900, askedCents: 30_000 },
  [`The booking was already paid, and it stands. ${NOT_RETURNED}`]: {
    code: 'payment-not-returned',
    outcome: 'duplicate',
  },
  [`It arrived when the seats could no longer be had, so the booking is not confirmed. ${NOT_RETURNED}`]:
    { code: 'payment-not-returned', outcome: 'late' },
  [`A payment of €300 is pending. Accept it in your PayPal account.${UNTIL_CONFIRMED}`]: {
    code: 'first-payment-pending',
    cents: 30_000,
    reason: 'Accept it in your PayPal account.',
  },
  'A payment of €700 is pending. Have your PayPal account verified.': {
    code: 'later-payment-pending',
    cents: 70_000,
    reason: 'Have your PayPal account verified.',
  },
  'The payer has disputed a payment. Answer the dispute in the provider’s dashboard.': {
    code: 'dispute-opened',
  },
  'The provider has taken back the disputed €300.': { code: 'dispute-withdrawn', cents: 30_000 },
  'The disputed €300 is back with you.': { code: 'dispute-won', cents: 30_000 },
  'A refund of €50 was not sent, and is still owed. No funds.': {
    code: 'refund-not-sent',
    cents: 5000,
    reason: 'No funds.',
  },
  'A refund of €50 failed, and the money is back with you.': { code: 'refund-failed', cents: 5000 },
  '€50 was refunded in the provider’s dashboard. The booking has not changed.': {
    code: 'refund-at-provider',
    cents: 5000,
  },
  'After a correction, €0 is to go back instead of €50. Once the right payment is recorded, see what refund is due, and tell the traveller.':
    { code: 'refund-lowered', cents: 0, formerCents: 5000 },
  'Its departure is cancelled, and the move failed: It is full. Move it or cancel it by hand.': {
    code: 'resolution-failed',
    choice: 'move',
    reason: 'It is full.',
  },
  'An unknown sentence.': { code: 'old-note', text: 'An unknown sentence.' },
  [`Another one.${UNTIL_CONFIRMED}`]: { code: 'old-note-until-confirmed', text: 'Another one.' },
}

const bookings = () => modelOf(shop.payload, 'bookings').collection

async function migratedWith(attention: string[]) {
  const guest = traveller(await newDeparture())
  await guest.hold()
  await bookings().updateOne(
    { _id: new Types.ObjectId(guest.id) },
    { $set: { needsAttention: true, attention }, $unset: { alerts: 1 } },
  )
  for (let run = 0; run < 2; run++) await addAlertCodes({ payload: shop.payload } as never)
  return guest
}

export function alerts() {
  test('the migration gives each stored sentence its code and values, and loses none', async () => {
    const booking = await (await migratedWith(Object.keys(STORED))).booking()
    expect(booking.alerts).toEqual(Object.values(STORED))
    expect(booking.attention).toEqual(Object.keys(STORED))
  })

  test('a confirmation ends the migrated alerts that wait for one, and keeps the others', async () => {
    const guest = await migratedWith([
      `A payment of €300 is pending. Accept it.${UNTIL_CONFIRMED}`,
      `An unknown sentence.${UNTIL_CONFIRMED}`,
      'The disputed €300 is back with you.',
    ])
    await guest.transfer(30_000)
    expect(await guest.booking()).toMatchObject({
      status: 'confirmed',
      needsAttention: true,
      alerts: [{ code: 'dispute-won', cents: 30_000 }],
    })
  })

  test('the API can neither add nor clear one', async () => {
    const guest = await traveller(await newDeparture()).book()
    await guest.transfer(80_000)
    for (const path of [`/bookings/${guest.id}`, `/bookings?where[id][equals]=${guest.id}`])
      for (const alerts of [[], [{ code: 'dispute-opened' }]]) {
        const saved = await asOwner('PATCH', path, { alerts, attention: [], needsAttention: false })
        expect(saved.status).toBe(200)
        expect(await guest.booking()).toMatchObject({
          alerts: [{ code: 'overpaid', cents: 10_000 }],
          attention: [expect.stringContaining('€100')],
          needsAttention: true,
        })
      }
  })

  test('work that a restore undid is added once, even if the start is repeated', async () => {
    const guest = await traveller(await newDeparture()).book()
    await guest.transfer(80_000)
    const stored = await bookings().findOne({ _id: new Types.ObjectId(guest.id) })
    const later = { ...stored, status: 'cancelled', updatedAt: now() }
    const replaced = async (from) => (from === 'bookings' ? [later] : [])
    for (let run = 0; run < 2; run++) await markUndoneWork(await newRequest(), replaced, now())
    const booking = await guest.booking()
    expect(booking).toMatchObject({
      status: 'confirmed',
      alerts: [{ code: 'overpaid' }, { code: 'restore-lost-cancellation', isInBackup: true }],
      attention: alertsOf(booking).map(alertText),
    })
  })
}
