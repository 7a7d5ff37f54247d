import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { mailTraveller } from '@/features/sales/bookings/traveller-mail'
import { knownName, type Traveller } from '@/features/sales/bookings/travellers'
import { hasSigned, isMinorOn, signedBy, type Signed } from '@/features/sales/bookings/waiver-rules'
import { openAnswers, saveOnTraveller, travellerOn } from '@/features/trips/questions/answerer'
import { now } from '@/lib/base/clock'
import type { Day } from '@/lib/base/day'
import { emailAddress } from '@/lib/base/email-address'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { optionalLine, requiredLine, tickBox } from '@/lib/base/input'
import { dayIn } from '@/lib/base/time-zone'
import type { Booking, Signature } from '@/payload-types'
import { signatureRows } from './signatures'

export const signingSchema = z.object({
  /** The id of the text that the page showed. */
  waiver: requiredLine('The waiver’s id (waiver)', 100),
  signedName: requiredLine('Your name', 200).refine(
    (name) => !name || /\p{L}/u.test(name),
    'Please type your name.',
  ),
  agrees: tickBox.refine(Boolean, 'Tick the box if you agree.'),
  byGuardian: tickBox,
  minorName: optionalLine('The minor’s name', 200),
  email: z.preprocess((email) => email || undefined, emailAddress.optional()),
})

type Signing = z.output<typeof signingSchema>

export type Signer = { bookingId: string; travellerId: string; link: Signature['link'] }

/** Who may sign for a traveller through this link. The booker never signs for another adult. */
export function whoMaySign(traveller: Traveller, link: Signer['link'], today: Day) {
  const isMinor = isMinorOn(traveller, today)
  return {
    self: !isMinor && (link === 'own' || Boolean(traveller.isBooker)),
    // Whoever books is an adult, though they may have put a child's details on their own seat.
    guardian: isMinor ?? !traveller.isBooker,
  }
}

const isSameName = (one: string, other: string) =>
  one.replace(/\s/g, '').localeCompare(other.replace(/\s/g, ''), 'en', { sensitivity: 'base' }) ===
  0

function checkedName(
  booking: Booking,
  traveller: Traveller,
  may: ReturnType<typeof whoMaySign>,
  signing: Signing,
) {
  const name = knownName(booking, traveller)
  if (!signing.byGuardian) {
    if (may.self) return name ?? signing.signedName
    throw fieldRefusal(
      'byGuardian',
      may.guardian
        ? 'Only a parent or guardian can sign for this traveller here.'
        : 'An adult signs for themselves, through their own link.',
    )
  }
  if (!may.guardian)
    throw fieldRefusal('byGuardian', 'This traveller is an adult, and signs for themselves.')
  const minor = name ?? signing.minorName
  if (!minor) throw fieldRefusal('minorName', 'The minor’s name is required.')
  if (isSameName(minor, signing.signedName))
    throw fieldRefusal(
      'signedName',
      'Type your own name, as the parent or guardian. If it is the same as theirs, add “senior” or another of your names.',
    )
  return minor
}

/** Keeps the exact text and the time, and mails a copy. A second signature of the same text changes nothing. */
export const signWaiver = (req: PayloadRequest, signer: Signer, signing: Signing) =>
  withBooking(req, signer.bookingId, async (booking) => {
    const {
      trip,
      asked: { waiver },
    } = await openAnswers(req, booking, signer)
    const traveller = travellerOn(booking, signer.travellerId)
    if (!waiver || waiver.id !== signing.waiver)
      throw new Refusal(
        409,
        'The waiver has changed since this page was opened, so it was not signed. Please read it again.',
        { code: 'waiver-changed' },
      )
    if (hasSigned(traveller, waiver)) return
    const today = dayIn(trip.timeZone, now())
    const { signedName, byGuardian } = signing
    const travellerName = checkedName(
      booking,
      traveller,
      whoMaySign(traveller, signer.link, today),
      signing,
    )
    const email = signer.link === 'own' ? traveller.email || signing.email : undefined

    const signature = await req.payload.create({
      collection: 'signatures',
      data: {
        ...{ booking: booking.id, traveller: traveller.id, mode: booking.mode, link: signer.link },
        ...{ waiver: waiver.id, text: waiver.text, trip: `${trip.title}, ${trip.dates}` },
        ...{ travellerName, signedName, byGuardian, email, signedAt: now().toISOString() },
      },
      depth: 0,
      req,
    })
    const signed: Signed = { waiver: waiver.id, on: today, byGuardian, travellerName }
    await saveOnTraveller(req, booking, traveller, {
      waiversSigned: [...signedBy(traveller), signed],
      ...(email && { email }),
    })
    await mailTraveller(
      req,
      booking,
      { id: traveller.id, email: email || booking.email },
      'waiverCopy',
      {
        signature: signatureRows(signature, trip.timeZone),
        text: waiver.text,
      },
    )
  })
