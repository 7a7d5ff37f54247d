import type { PayloadRequest } from 'payload'
import { paperAttachment } from '@/features/platform/mail/queue-mail'
import { informationId, informationOf } from '@/features/sales/contracts/information'
import { keepParticulars, particularsFor } from '@/features/sales/contracts/particulars'
import { contractsOf } from '@/features/sales/contracts/queries'
import { writeContract } from '@/features/sales/contracts/write-contract'
import { statementOf } from '@/features/sales/statement/statement'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Booking } from '@/payload-types'
import { cancellationScale } from './cancellation-scale'
import { tripOf } from './describe'
import { NO_QUESTION } from './new-dates'

const siteOf = (req: PayloadRequest) => req.payload.findGlobal({ slug: 'site', depth: 0, req })

const particularsOf = (req: PayloadRequest, booking: Booking) =>
  particularsFor(req, idOf(booking.departure), booking.particulars)

/** What the traveller must have seen before their first payment, besides the statement. */
export async function beforePaying(req: PayloadRequest, booking: Booking) {
  const trip = await tripOf(req, booking)
  return {
    information: informationOf(await siteOf(req), await particularsOf(req, booking), trip),
    scale: cancellationScale(booking, trip),
  }
}

/** The changes that record what a traveller accepts by paying. `shownId` is what their page showed. */
export async function acceptance(req: PayloadRequest, booking: Booking, shownId?: string) {
  const termsAcceptedAt = booking.termsAcceptedAt ?? now().toISOString()
  if (booking.status === 'confirmed') return { termsAcceptedAt }
  const particulars = await particularsOf(req, booking)
  if (shownId && shownId !== informationId(particulars, await tripOf(req, booking)))
    throw new Refusal(409, 'The details of this trip have changed. Please read them again.', {
      code: 'booking-changed',
    })
  // They have just read today's dates, and have sent no money for others.
  const isFresh = shownId && !booking.termsAcceptedAt && !booking.paidCents
  return {
    termsAcceptedAt,
    particulars: await keepParticulars(req, particulars),
    ...(isFresh && NO_QUESTION),
  }
}

/** Stores the next version of the contract, and returns it as an attachment for a mail. */
export async function issueContract(req: PayloadRequest, booking: Booking) {
  const latest = (await contractsOf(req, booking.id)).at(-1)
  const acceptedId = latest?.particulars ?? booking.particulars
  const particulars = await particularsFor(req, idOf(booking.departure), acceptedId)
  const trip = await tripOf(req, booking)
  const version = (latest?.version ?? 0) + 1
  const issuedAt = now()
  const paper = writeContract({
    ...{ version, issuedAt, booking, trip, particulars },
    site: await siteOf(req),
    statement: statementOf(booking),
    scale: cancellationScale(booking, trip),
  })
  await req.payload.create({
    collection: 'contracts',
    data: {
      booking: booking.id,
      version,
      issuedAt: issuedAt.toISOString(),
      particulars: await keepParticulars(req, particulars),
      paper: JSON.stringify(paper),
      mode: booking.mode,
    },
    select: {},
    req,
  })
  return paperAttachment(paper)
}

/**
 * After an amendment. A booking that was imported, or made before there were contracts, gets none
 * unasked: today's texts are not what its traveller accepted.
 */
export async function amendedContract(req: PayloadRequest, booking: Booking) {
  const hasContract = booking.status === 'confirmed' && (await contractsOf(req, booking.id)).length
  return hasContract ? [await issueContract(req, booking)] : []
}
