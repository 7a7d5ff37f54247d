import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { originOfBooking } from '@/features/analytics/origin'
import { placeOfBooker } from '@/features/analytics/place-of-booker'
import { findDepartureOnSale, type BookableDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import {
  saleState,
  seatsWithinReach,
  without,
  type Seats,
  type View,
} from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { noteConsent } from '@/features/platform/consent/advertising-consent'
import { countsHere, type TradeMode } from '@/features/platform/trade-mode/rules'
import { keepParticulars, particularsFor } from '@/features/sales/contracts/particulars'
import { findTypedCode } from '@/features/sales/discounts/find-code'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { NO_BILLING } from './billing'
import { type Invitation, findByKey, hashOfKey } from './checkout-key'
import { createBooking } from './create-booking'
import { oneHoldAtATime, refuseHoarding, visitorOf } from './hoarding'
import { NO_QUESTION } from './new-dates'
import { choicesIn, choicesOf, priceOrder } from './price-order'
import { largestParty } from './quote'
import { awaitsPayment, isHolding, keepsSeats, paidLessRefundsCents } from './rules'
import { saveBooking } from './save-booking'
import type { Checkout } from './schema'
import { termsOf, refuseLiveSample } from './terms'
import { mayHoldSeats, noteUnpaidHold } from './unpaid-holds'

export type HoldOptions = {
  mode: TradeMode
  invitation?: Invitation
  /** Runs in the hold's transaction, so that its refusal leaves no hold behind. */
  finish?: (booking: Booking) => Promise<Booking>
}

function checkParty(
  { groupSize, singleRooms }: Checkout['customerInfo'],
  departure: BookableDeparture,
) {
  const most = largestParty(departure)
  if (groupSize > most)
    throw fieldRefusal(
      'customerInfo.groupSize',
      `One booking can be for ${count(most, 'traveller')} at most.`,
    )
  if (singleRooms && departure.singleSupplementCents == null)
    throw fieldRefusal('customerInfo.singleRooms', 'This departure has no single rooms.')
  if (singleRooms > groupSize)
    throw fieldRefusal(
      'customerInfo.singleRooms',
      'There cannot be more single rooms than travellers.',
    )
}

function requireSeats(seats: Seats, available: number, wanted: number, view: View) {
  if (wanted <= available) return
  if (saleState(seats, view).status === 'closed' && !available)
    throw new Refusal(409, 'Booking for this departure has closed.')
  throw new Refusal(
    409,
    available
      ? `Only ${count(available, 'seat is', 'seats are')} left.`
      : "Sorry, we're fully booked!",
    { seatsLeft: available },
  )
}

/** Refuses a change to a booking whose price is no longer the visitor's alone to change. */
function refuseChange(earlier: Booking, changes: { choices: boolean; email: boolean }) {
  const isAwaited = earlier.status === 'awaiting-transfer' && isHolding(earlier, now())
  if (isAwaited && (changes.choices || changes.email))
    throw new Refusal(
      409,
      'These seats are held for your transfer. Please write to us to change the booking.',
    )
  if (changes.choices && paidLessRefundsCents(earlier))
    throw new Refusal(409, 'A part of this booking is paid. Please write to us to change it.')
  if (changes.choices && earlier.isAmended)
    throw new Refusal(
      409,
      'We have changed this booking for you. Please write to us to change it again.',
    )
}

async function hold(
  req: PayloadRequest,
  checkout: Checkout,
  checkoutKey: string | undefined,
  { mode, invitation }: HoldOptions,
) {
  const { customerInfo } = checkout
  const earlier = await findByKey(req, checkoutKey)
  if (earlier?.status === 'cancelled' || (earlier && !countsHere(earlier.mode))) {
    throw new Refusal(409, 'This booking was cancelled. Please start again.', { startAgain: true })
  }
  // Money is on its way or has arrived, so there is nothing left to change.
  if (earlier && !awaitsPayment(earlier)) return earlier

  const choices = choicesIn(checkout)
  const isSameOrder = earlier && isDeepStrictEqual(choicesOf(earlier), choices)
  if (earlier)
    refuseChange(earlier, { choices: !isSameOrder, email: customerInfo.email !== earlier.email })
  // Staff may have moved it or changed its party, and the browser still sends what the visitor chose.
  const amended = earlier?.isAmended ? earlier : undefined
  const departureId = amended ? idOf(amended.departure) : checkout.departureId
  const departure = await findDepartureOnSale(req, departureId)
  if (!amended) checkParty(customerInfo, departure)
  refuseLiveSample(departure, mode)

  const offered = await invitation?.take(req)
  const seats = await loadSeats(req, departureId)
  const view = viewNow()
  const activeHold = earlier && isHolding(earlier, view.at) ? earlier : undefined
  if (invitation && !offered && !activeHold) throw new Refusal(409, 'This offer is no longer open.')
  requireSeats(
    seats,
    seatsWithinReach(seats, offered?.claimId ?? earlier?.id ?? '', view),
    (amended ?? customerInfo).groupSize,
    view,
  )

  const visitor = visitorOf(req)
  if (!activeHold && !offered) await refuseHoarding(req, visitor)
  if (offered) await changeSeats(req, departureId, (map) => without(map, offered.claimId))
  if (checkout.advertisingConsent) await noteConsent(req, customerInfo.email, 'Checkout')

  const continuesHold = activeHold?.departure === departureId
  const holdsNoSeats = continuesHold
    ? Boolean(activeHold.holdsNoSeats)
    : !offered && !(await mayHoldSeats(req, departure, visitor))
  const newHoldEnd = new Date(
    Math.max(view.at.getTime() + holdTimes.checkout.ms, offered?.until.getTime() ?? 0),
  )
  const { groupSize, singleRooms, ...contact } = customerInfo
  const billing = checkout.billing === undefined ? {} : { billing: checkout.billing ?? NO_BILLING }
  const details = { ...contact, ...billing, mode, holdsNoSeats }
  const newTerms = termsOf(departure, view.at)
  const withParticulars = async () => ({
    ...newTerms,
    ...NO_QUESTION,
    particulars: await keepParticulars(req, await particularsFor(req, departureId)),
  })
  const start = {
    status: 'held',
    holdUntil: newHoldEnd.toISOString(),
    addressConfirmedAt: null,
    visitor,
  } as const

  if (!earlier)
    return createBooking(req, {
      ...(await withParticulars()),
      ...details,
      ...start,
      ...(await priceOrder(req, choices, { departure, terms: newTerms })),
      checkoutKey,
      origin: await originOfBooking(req, customerInfo.email),
      ...(await placeOfBooker(req)),
    })

  const changes = { ...details, ...(!activeHold && start) }
  if (amended || (isSameOrder && (activeHold || paidLessRefundsCents(earlier))))
    return saveBooking(req, earlier, changes)

  const terms = continuesHold ? activeHold : newTerms
  const order = await priceOrder(req, choices, { departure, earlier, terms })
  if (earlier.departure !== departureId)
    await changeSeats(req, idOf(earlier.departure), (map) => without(map, earlier.id))
  return saveBooking(req, earlier, {
    ...(!continuesHold && (await withParticulars())),
    ...changes,
    ...order,
  })
}

/** Holds a party's seats. The same checkout key gets the same booking, and its hold is never extended. */
export async function holdSeats(
  req: PayloadRequest,
  checkout: Checkout,
  options: HoldOptions,
): Promise<Booking> {
  const key = options.invitation?.key ?? checkout.checkoutKey?.toLowerCase()
  const checkoutKey = key && hashOfKey(req, key)
  const earlier = await findByKey(req, checkoutKey)
  const departures = [checkout.departureId, ...(earlier ? [idOf(earlier.departure)] : [])]
  const { discountCode } = choicesIn(checkout)
  const isNewCode = discountCode && discountCode !== (earlier && choicesOf(earlier)?.discountCode)
  if (isNewCode) await findTypedCode(req, discountCode)
  const holdNow = () =>
    forDepartures(req, departures, async () => {
      const held = await hold(req, checkout, checkoutKey, options)
      const booking = (await options.finish?.(held)) ?? held
      if (booking.status === 'held' && keepsSeats(booking, now()))
        await noteUnpaidHold(req, booking, 'checkout', [visitorOf(req)])
      return booking
    })
  // Checkouts with one code conflict even on different departures, so they wait for each other.
  return oneHoldAtATime(req, () =>
    discountCode ? withLock(`code ${discountCode}`, holdNow) : holdNow(),
  )
}
