import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import type { Trip } from '@/features/catalog/departures/queries'
import { addExtra, removeExtra } from '@/features/sales/amendments/change-extras'
import { amend } from '@/features/sales/bookings/amend'
import { mailStaffAbout } from '@/features/sales/bookings/booking-mail'
import { tripOf } from '@/features/sales/bookings/describe'
import type { Controls } from '@/features/sales/bookings/schema'
import { travellerName } from '@/features/sales/bookings/travellers'
import { attemptsOf } from '@/features/sales/payments/attempts'
import { catchUp } from '@/features/sales/payments/start-payment'
import { linesOf, standingOfKind, type Line } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { formatEuros, sumOf } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking, PaymentAttempt } from '@/payload-types'
import type { ownExtraSchema, ownRemovalSchema } from './schema'

/** Each change adds a line and mails staff, so adding and removing cannot go on for ever. */
const MAX_REMOVALS = 20

export function whyExtrasAreFixed(booking: Booking, { startDate, timeZone, isCancelled }: Trip) {
  if (booking.status !== 'confirmed') return 'Only a confirmed booking can be changed here.'
  if (isCancelled) return 'This departure is cancelled.'
  if (dayIn(timeZone, now()) >= startDate)
    return 'The tour has started. Please write to us about any change.'
  return booking.cancellationRequest?.at
    ? 'You have asked to cancel, so rooms and extras cannot be changed here.'
    : undefined
}

/** What was added last is paid last, so a line is unpaid if it and all that came after it are due. */
function isWhollyUnpaid(booking: Booking, { id, amountCents }: Line) {
  const addedSince = Math.max(0, sumOf(linesOf(booking).slice(id + 1)))
  return !amountCents || (booking.dueCents ?? 0) >= amountCents + addedSince
}

export function whyNotRemovable(booking: Booking, line: Line, attempts: PaymentAttempt[]) {
  const removals = linesOf(booking).filter((each) => each.byBooker && each.undoes !== undefined)
  if (!line.byBooker || removals.length >= MAX_REMOVALS) return 'Please write to us to remove this.'
  if (attempts.some(({ status }) => status === 'processing'))
    return 'A payment is being processed, so nothing can be removed now.'
  return isWhollyUnpaid(booking, line)
    ? undefined
    : 'This is paid, wholly or in part. Please write to us to remove it.'
}

function tellStaff(req: PayloadRequest, booking: Booking, verb: 'added' | 'removed', line: Line) {
  const traveller = travellerName(booking, line.traveller) ?? 'the booking'
  const values = { verb, extra: line.label, amount: formatEuros(line.amountCents), traveller }
  return mailStaffAbout(req, booking, 'extrasChanged', values)
}

async function changeExtras(
  req: PayloadRequest,
  id: string,
  name: string,
  input: Controls,
  change: (booking: Booking) => Promise<unknown>,
) {
  const outcome = await amend(req, id, input, {
    name,
    async act(booking) {
      const reason = whyExtrasAreFixed(booking, await tripOf(req, booking))
      if (reason) throw new Refusal(409, reason)
      await change(booking)
    },
  })
  return input.preview ? { preview: outcome } : { success: true, ...outcome }
}

export const addOwnExtra = (
  req: PayloadRequest,
  id: string,
  input: z.output<typeof ownExtraSchema>,
) =>
  changeExtras(req, id, 'add-own-extra', input, async (booking) => {
    await addExtra(req, booking, { ...input, byBooker: true })
    const amended = await findOrRefuse(req, 'bookings', id)
    const line = standingOfKind(amended, 'room', 'extra').at(-1)
    if (line) await tellStaff(req, amended, 'added', line)
  })

export async function removeOwnExtra(
  req: PayloadRequest,
  id: string,
  input: z.output<typeof ownRemovalSchema>,
) {
  // It may have been paid a moment ago.
  await catchUp(req, id)
  return changeExtras(req, id, 'remove-own-extra', input, async (booking) => {
    const line = standingOfKind(booking, 'room', 'extra').find((each) => each.id === input.lineId)
    if (!line) throw fieldRefusal('lineId', 'The booking no longer has this extra.', 409)
    const reason = whyNotRemovable(booking, line, await attemptsOf(req, id))
    if (reason) throw new Refusal(409, reason)
    await removeExtra(req, booking, line.id)
    await tellStaff(req, await findOrRefuse(req, 'bookings', id), 'removed', line)
  })
}
