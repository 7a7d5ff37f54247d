import { standingOfKind } from '@/features/sales/statement/lines'
import { statementOf } from '@/features/sales/statement/statement'
import type { Booking } from '@/payload-types'
import { namedTravellers } from './travellers'

/** The statement for a program, with the ids by which it names travellers and extras. */
export const statementAnswer = (booking: Booking) => ({
  ...statementOf(booking),
  revision: booking.revision,
  travellers: namedTravellers(booking),
  extras: standingOfKind(booking, 'room', 'extra').map(({ id, label, amountCents, traveller }) => ({
    lineId: id,
    label,
    amountCents,
    travellerId: traveller,
  })),
})
