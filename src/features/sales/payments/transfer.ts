import type { PayloadRequest } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { audit } from '@/features/platform/audit/record'
import { button, facts, note, paragraph } from '@/features/platform/mail/letter'
import {
  alertIfOverpaid,
  alertStaff,
  alertUntilConfirmed,
  confirmBooking,
  mailBooker,
  mailReceipt,
  mailStaffAbout,
} from '@/features/sales/bookings/booking-mail'
import { bookingRows, tripOf, type Rows } from '@/features/sales/bookings/describe'
import {
  mayAskToConfirm,
  refuseHoarding,
  refuseHoardingByEmail,
  visitorOf,
} from '@/features/sales/bookings/hoarding'
import { privateLink } from '@/features/sales/bookings/links'
import { firstPaymentDue, GRACE_MS, isHolding } from '@/features/sales/bookings/rules'
import { canBeSeated, saveBooking, withBooking } from '@/features/sales/bookings/save-booking'
import {
  inboxKey,
  noteUnpaidHold,
  refuseSecondTransfer,
} from '@/features/sales/bookings/unpaid-holds'
import { recordOnce } from '@/features/sales/ledger/entries'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { inMs, now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { formatEuros } from '@/lib/base/money'
import { formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { supersedeAttempts } from './attempts'
import { bankAccount } from './methods'
import { requireSameAmount } from './request-refund'
import { requirePayable } from './start-payment'

export async function transferRows(req: PayloadRequest, booking: Booking): Promise<Rows> {
  const bank = await bankAccount(req.payload, req)
  if (!bank) return []
  const rows = [
    ['Account holder', bank.accountHolder],
    ['IBAN', bank.iban],
    ['BIC', bank.bic],
    [
      'Amount',
      formatEuros(
        booking.status === 'confirmed' ? (booking.dueCents ?? 0) : firstPaymentDue(booking),
      ),
    ],
    ['Payment reference', booking.reference],
  ]
  return rows.filter((row): row is Rows[number] => Boolean(row[1]))
}

/** Five days is too long to hold seats for an address that anyone could have typed, so it is confirmed first. */
export const chooseTransfer = (req: PayloadRequest, bookingId: string) =>
  withBooking(req, bookingId, async (stored) => {
    requirePayable(stored)
    if (!stored.addressConfirmedAt) await refuseSecondTransfer(req, stored, [visitorOf(req)])
    await supersedeAttempts(req, stored.id)
    const booking = await saveBooking(req, stored, { method: 'transfer' })
    const asked = {
      cause: { equals: booking.id },
      to: { equals: booking.email },
      kind: { equals: 'transfer-request' },
    }
    if (
      booking.addressConfirmedAt ||
      (await req.payload.count({ collection: 'messages', where: asked, req })).totalDocs
    )
      return booking
    if (!(await mayAskToConfirm(req, 'transfer-request', booking.email ?? ''))) {
      throw new Refusal(
        429,
        'We have already written to this address several times today. Please choose another way to pay.',
      )
    }
    await mailBooker(req, booking, {
      kind: 'transfer-request',
      subject: 'Confirm your booking by transfer',
      body: [
        paragraph(
          `Confirm that this is your address, and we will hold your seats for ${holdTimes.transfer.words} and show you our bank details.`,
        ),
        button('Confirm and hold my seats', privateLink(req, booking)),
        note('If you did not start this booking, there is nothing to do.'),
      ],
    })
    return booking
  })

/** An old link must not bring back the price and the booking fee of its day. */
export const canConfirmTransfer = ({ method, status, addressConfirmedAt, holdUntil }: Booking) =>
  method === 'transfer' &&
  !addressConfirmedAt &&
  (status === 'held' || status === 'expired') &&
  now().getTime() < new Date(holdUntil ?? 0).getTime() + GRACE_MS

export const confirmTransfer = (req: PayloadRequest, bookingId: string) =>
  withBooking(req, bookingId, async (stored) => {
    if (!canConfirmTransfer(stored) || !(await canBeSeated(req, stored))) return
    const { visitor } = await req.payload.findByID({
      collection: 'bookings',
      id: stored.id,
      select: { visitor: true },
      showHiddenFields: true,
      req,
    })
    const network = visitor ?? visitorOf(req)
    const by = [network, inboxKey(req, stored.email ?? '')]
    if (!isHolding(stored, now())) await refuseHoarding(req, network)
    await refuseHoardingByEmail(req, stored.email ?? '')
    await refuseSecondTransfer(req, stored, by)
    const until = inMs(holdTimes.transfer.ms)
    const booking = await saveBooking(req, stored, {
      status: 'awaiting-transfer',
      addressConfirmedAt: now().toISOString(),
      holdUntil: until.toISOString(),
      holdsNoSeats: false,
    })
    await noteUnpaidHold(req, booking, 'transfer', by)
    const trip = await tripOf(req, booking)
    const held = paragraph(`The seats are held until ${formatInstant(until, trip.timeZone)}.`)
    await mailBooker(req, booking, {
      kind: 'transfer-details',
      subject: 'Our bank details',
      body: [
        held,
        facts(await transferRows(req, booking)),
        facts(bookingRows(booking, trip)),
        button('View your booking', privateLink(req, booking)),
      ],
    })
    await mailStaffAbout(req, booking, {
      kind: 'booking-notification',
      subject: 'New booking: a transfer is awaited',
      body: [held],
    })
  })

/** Staff enter money that has reached the bank. `key` makes two clicks one entry. */
export const recordTransfer = (
  req: PayloadRequest,
  bookingId: unknown,
  {
    amountCents,
    key,
    method = 'transfer',
  }: { amountCents: number; key: string; method?: 'transfer' | 'cash' },
) =>
  withBooking(req, bookingId, async (stored) => {
    const entry = {
      kind: 'charge',
      provider: method,
      providerId: `${stored.reference} ${key}`,
      currency: 'eur',
      amountCents,
      booking: stored.id,
      mode: stored.mode,
    } as const
    const recorded = await recordOnce(req, entry)
    requireSameAmount(recorded.entry.amountCents, amountCents)
    if (!recorded.isNew) return stored
    const amount = formatEuros(amountCents)
    await audit(req, {
      action: 'payment',
      summary: `${paymentMethods[method]} of ${amount} on booking ${stored.reference}`,
      record: stored.id,
    })
    const booking = await saveBooking(req, stored)

    if (booking.status === 'confirmed') {
      await mailStaffAbout(req, booking, {
        kind: 'payment-notification',
        subject: `A payment of ${amount} is recorded`,
        body: [await mailReceipt(req, booking, amountCents)],
      })
      await supersedeAttempts(req, booking.id)
      return alertIfOverpaid(req, booking)
    }
    if (!isHolding(booking, now()) || !(await canBeSeated(req, booking)))
      return alertStaff(
        req,
        booking,
        'A transfer came late',
        `A transfer of ${amount} came when the seats were no longer held. Confirm the seats, or send it back.`,
      )
    if (firstPaymentDue(booking) > 0) {
      return alertUntilConfirmed(
        req,
        booking,
        'A transfer falls short',
        `A transfer of ${amount} leaves less paid than the ${formatEuros(booking.firstPaymentCents)} due on booking. The traveller’s page asks for the other ${formatEuros(firstPaymentDue(booking))}: tell them, or confirm the seats as they are.`,
      )
    }
    await supersedeAttempts(req, booking.id)
    const paid = await saveBooking(req, booking, { method })
    return alertIfOverpaid(req, await confirmBooking(req, paid, now()))
  })
