import type { PayloadRequest } from 'payload'
import { todayOf } from '@/features/sales/bookings/describe'
import { reducibleCents } from '@/features/sales/statement/floor'
import { LABELS, withLines } from '@/features/sales/statement/lines'
import { scheduleOf, withInstalment } from '@/features/sales/statement/schedule'
import type { Day } from '@/lib/base/day'
import { fieldRefusal } from '@/lib/base/errors'
import { formatEuros, MAX_CENTS } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { announce, requireAmendable, saveAmendment } from './save-amendment'

type Charge = { label: string; amountCents: number; dueDate?: Day }

/** A negative amount is a discount. Without a date, a charge is due with the balance. */
export async function addCharge(
  req: PayloadRequest,
  booking: Booking,
  { label, amountCents, dueDate }: Charge,
) {
  await requireAmendable(req, booking)
  const most = Math.max(0, reducibleCents(booking))
  if (-amountCents > most)
    throw fieldRefusal('amountCents', `A discount can be ${formatEuros(most)} at most.`)
  if (booking.priceCents + amountCents > MAX_CENTS)
    throw fieldRefusal('amountCents', `A booking can cost ${formatEuros(MAX_CENTS)} at most.`)
  if (dueDate && dueDate < (await todayOf(req, booking)))
    throw fieldRefusal('dueDate', 'Choose today or a later day.')

  const kind = amountCents > 0 ? 'charge' : 'discount'
  const line = { kind, label: LABELS[kind], amountCents } as const
  const amended = await saveAmendment(req, booking, {
    ...withLines(booking, [{ ...line, note: label }]),
    ...(dueDate &&
      amountCents > 0 && { schedule: withInstalment(scheduleOf(booking), dueDate, amountCents) }),
  })
  const what = `a ${kind} of ${formatEuros(Math.abs(amountCents))}`
  await announce(req, amended, { done: what, change: `We have added ${what}: ${label}.` })
}
