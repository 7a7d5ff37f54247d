import type { PayloadRequest } from 'payload'
import { beforePaying } from '@/features/sales/bookings/contract'
import { confirmationPath } from '@/features/sales/bookings/links'
import { awaitsPayment, firstPaymentDue } from '@/features/sales/bookings/rules'
import { statementOf, type Statement } from '@/features/sales/statement/statement'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'

/** What `POST /api/checkout` tells the browser about its booking. */
export type Hold = Pick<
  Booking,
  'groupSize' | 'priceCents' | 'firstPaymentCents' | 'balanceDueDate'
> & {
  statement: Statement
  bookingId: string
  /** With `groupSize`, it differs from the visitor's choice once staff have amended the booking. */
  departureId: string
  reference: string
  /** False once money is on its way or has arrived. */
  payable: boolean
  /** The first payment, minus what has already been paid. */
  dueNowCents: number
  /** Null if the seats are not held, and go to whoever pays first. */
  holdUntil: string | null
  confirmationPath: string
} & Awaited<ReturnType<typeof beforePaying>>

export const holdAnswer = async (req: PayloadRequest, booking: Booking): Promise<Hold> => ({
  bookingId: booking.id,
  departureId: idOf(booking.departure),
  groupSize: booking.groupSize,
  reference: booking.reference,
  payable: awaitsPayment(booking),
  holdUntil: (!booking.holdsNoSeats && booking.holdUntil) || null,
  confirmationPath: confirmationPath(req, booking),
  statement: statementOf(booking),
  priceCents: booking.priceCents,
  firstPaymentCents: booking.firstPaymentCents,
  dueNowCents: firstPaymentDue(booking),
  balanceDueDate: booking.balanceDueDate,
  ...(await beforePaying(req, booking)),
})
