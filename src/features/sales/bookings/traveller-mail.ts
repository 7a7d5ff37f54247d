import type { PayloadRequest } from 'payload'
import type { MailValues } from '@/features/platform/mail/catalogue'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { countsHere } from '@/features/platform/trade-mode/rules'
import type { Booking } from '@/payload-types'
import { tripOf } from './describe'

type TravellerMail =
  'travellerLink' | 'waiverCopy' | 'shareReceived' | 'shareFailed' | 'shareRefunded'

export const mailsTravellers = ({ mode }: Booking) => mode !== 'demo' && countsHere(mode)

/** Mails one traveller, without the booking's link. It is filed under their id, and not the booking's. */
export async function mailTraveller<Name extends TravellerMail>(
  req: PayloadRequest,
  booking: Booking,
  { id, email }: { id: string; email?: string | null },
  mail: Name,
  values: Omit<MailValues[Name], 'reference' | 'tour' | 'dates'>,
) {
  if (!email || !mailsTravellers(booking) || req.context.withoutMail) return
  const { title: tour, dates } = await tripOf(req, booking)
  const all = { reference: booking.reference, tour, dates, ...values } as MailValues[Name]
  await queueMail(req, { to: email, cause: id }, mail, all)
}
