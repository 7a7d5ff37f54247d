import { Types } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { untieVisits } from '@/features/analytics/store'
import { audit } from '@/features/platform/audit/record'
import { cancelUnsentMail, refileMail } from '@/features/platform/mail/store'
import { calendarFile, mailBooker, mailWithoutLink } from '@/features/sales/bookings/booking-mail'
import { amendedContract } from '@/features/sales/bookings/contract'
import { receiptRows, tripOf } from '@/features/sales/bookings/describe'
import { clearHolder, partsOfHolder } from '@/features/sales/bookings/erase-booking'
import { isKnownToBooker, takesFirstPayment } from '@/features/sales/bookings/rules'
import {
  knownName,
  newParty,
  newTraveller,
  requireTraveller,
  travellersOf,
  type Traveller,
} from '@/features/sales/bookings/travellers'
import { formerHoldersOf, type FormerHolder } from '@/features/sales/ledger/payers'
import { passShare, supersedeAttempts } from '@/features/sales/payments/store'
import { givenTo, linesOf, standingLines, withLines } from '@/features/sales/statement/lines'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { formatInstant } from '@/lib/base/time-zone'
import type { Booking } from '@/payload-types'
import { NO_REQUEST } from './cancellation-rules'
import { requireAmendable, saveAmendment } from './save-amendment'

type Person = { name: string; email?: string | null; phone?: string | null }

const HANDED_OVER = 'It was handed over before this was sent.'

/** The new traveller has a new id, so a form that is still open for the old one saves nothing. */
const linesPassing = (booking: Booking, from: Traveller, to: Traveller) =>
  givenTo(
    to.id,
    standingLines(booking).filter(({ traveller }) => traveller === from.id),
  )

const withNewLink = ({ linkVersion }: Booking) => ({ linkVersion: (linkVersion ?? 0) + 1 })

/** A traveller has an address only if the seat was handed over to them, or they have their own link. */
async function tellLeaving(req: PayloadRequest, booking: Booking, { id, name, email }: Traveller) {
  await cancelUnsentMail(req, { cause: id }, HANDED_OVER)
  await mailWithoutLink(req, booking, { id, name, email }, 'seatPassedOn')
}

/** The booking stays its booker's, with the payments and the link, even if the seat was their own. */
export async function handOverSeat(
  req: PayloadRequest,
  booking: Booking,
  travellerId: string,
  { name, email }: Person,
) {
  await requireAmendable(req, booking)
  const leaving = requireTraveller(booking, travellerId)
  const coming = newTraveller({ name, email: email === booking.email ? undefined : email })
  // The booker wrote them, and the manifest would show them beside the new traveller.
  const dropsRequests = booking.specialRequests && (leaving.isBooker || booking.groupSize === 1)
  await passShare(req, booking.id, leaving.id, coming.id)
  const amended = await saveAmendment(req, booking, {
    ...withLines(booking, linesPassing(booking, leaving, coming)),
    ...withNewLink(booking),
    travellers: travellersOf(booking).map((each) => (each.id === leaving.id ? coming : each)),
    cancellationRequest: NO_REQUEST,
    ...(dropsRequests && { specialRequests: null }),
  })
  const summary = `Booking ${booking.reference}: a seat handed over`
  await audit(req, { action: 'hand-over', summary, record: booking.id })

  const change = [
    `The seat of ${knownName(booking, leaving) ?? 'one traveller'} has passed to ${name}.`,
    ...(booking.cancellationRequest?.at ? ['Your request to cancel is withdrawn.'] : []),
    ...(booking.travellerLinks
      ? ['The travellers’ own links have stopped working too: please send them again.']
      : []),
    ...(dropsRequests
      ? ['We have removed your special requests: tell us any that still apply.']
      : []),
  ].join(' ')
  if (isKnownToBooker(amended))
    await mailBooker(
      req,
      amended,
      'seatHandedOver',
      { change },
      await amendedContract(req, amended),
    )
  await tellLeaving(req, amended, leaving)
  await mailWithoutLink(req, amended, coming, 'seatReceived')
}

/**
 * Sets the holder aside with their payments and their mail, and clears all that is known about them
 * and their party.
 */
async function setHolderAside(req: PayloadRequest, booking: Booking, known?: FormerHolder) {
  const { name, email, phone, notes } = booking
  const id = known?.id ?? String(new Types.ObjectId())
  const records = [...new Set([...(await partsOfHolder(req, booking)), ...(known?.records ?? [])])]
  if (email) await cancelUnsentMail(req, { cause: booking.id, to: email }, HANDED_OVER)
  await refileMail(req, booking.id, id)
  await untieVisits(req, booking.id)
  await supersedeAttempts(req, booking.id)
  await clearHolder(req, booking.id)
  const person = known ?? { id, name, email, phone, notes, handedOverAt: now().toISOString() }
  return { ...person, records, lineCount: linesOf(booking).length }
}

/**
 * The change itself, without mail. The booking keeps its price, its terms and what was paid. After a
 * restore, `known` is the old holder as they were set aside the first time.
 */
export async function changeHolder(
  req: PayloadRequest,
  booking: Booking,
  person: Person,
  known?: FormerHolder,
) {
  const former = await setHolderAside(req, booking, known)
  const travellers = newParty(booking.groupSize)
  const lines = travellersOf(booking).flatMap((leaving, index) =>
    linesPassing(booking, leaving, travellers[index] as Traveller),
  )
  for (const [index, { id }] of travellersOf(booking).entries())
    await passShare(req, booking.id, id, (travellers[index] as Traveller).id)
  const amended = await saveAmendment(req, booking, {
    ...person,
    ...withLines(booking, lines),
    ...withNewLink(booking),
    travellers,
    formerHolders: [...formerHoldersOf(booking), former],
    termsAcceptedAt: null,
    remindersSent: [],
    ...(booking.status !== 'confirmed' && { heldByStaff: true }),
  })
  return { amended, former }
}

export async function handOverBooking(req: PayloadRequest, booking: Booking, person: Person) {
  await requireAmendable(req, booking)
  if (person.email && person.email === booking.email)
    throw fieldRefusal('email', 'This is the present holder’s address. Give the new holder’s own.')
  if (booking.status === 'processing')
    throw new Refusal(409, 'A payment is being processed. Hand the booking over once it has ended.')
  if (booking.proposedRefundCents)
    throw new Refusal(409, 'A refund to the present holder waits for the owner. Settle it first.')

  const { amended, former } = await changeHolder(req, booking, person)
  const summary = `Booking ${booking.reference}: handed over`
  await audit(req, { action: 'hand-over', summary, record: booking.id })

  if (isKnownToBooker(booking)) await mailWithoutLink(req, amended, former, 'bookingPassedOn')
  for (const leaving of travellersOf(booking))
    if (leaving.email !== person.email) await tellLeaving(req, amended, leaving)
  const trip = await tripOf(req, amended)
  const receipt = await receiptRows(req, amended)
  if (takesFirstPayment(amended, now()))
    receipt.push([
      'Seats held until',
      formatInstant(new Date(amended.holdUntil ?? 0), trip.timeZone),
    ])
  await mailBooker(req, amended, 'bookingReceived', { receipt }, [
    calendarFile(amended, trip),
    ...(await amendedContract(req, amended)),
  ])
}
