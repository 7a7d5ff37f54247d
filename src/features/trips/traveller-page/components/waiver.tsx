import type { ReactNode } from 'react'
import type { Trip } from '@/features/catalog/departures/queries'
import type { Waiver } from '@/features/sales/bookings/questions'
import { knownName } from '@/features/sales/bookings/travellers'
import { hasSigned, isForThem } from '@/features/sales/bookings/waiver-rules'
import type { Seat } from '@/features/trips/traveller-links/links'
import { whoMaySign } from '@/features/trips/waivers/sign-waiver'
import { signatureRows } from '@/features/trips/waivers/signatures'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import type { Signature } from '@/payload-types'
import { Rows, verbatimRow } from '@/ui/rows'
import type { Door } from './door'
import { WaiverForm } from './waiver-form'

type Props = Seat & { door: Door; trip: Trip; waiver: Waiver; signatures: Signature[] }

const Folded = ({ label, children }: { label: string; children: ReactNode }) => (
  <details className="folded">
    <summary className="text-button">{label}</summary>
    <div className="stack">{children}</div>
  </details>
)

/** The text to sign or, once that is done, the signature. */
export function WaiverToSign({ booking, traveller, door, trip, waiver, signatures }: Props) {
  const onSeat = signatures.filter((each) => each.traveller === traveller.id)
  const own = onSeat.filter(({ travellerName }) => isForThem(traveller, travellerName ?? ''))
  const signature = own.find((each) => each.waiver === waiver.id)
  const text = <p className="waiver">{waiver.text}</p>
  if (signature && hasSigned(traveller, waiver))
    return (
      <>
        <Rows rows={signatureRows(signature, trip.timeZone).map(verbatimRow)} />
        <Folded label="Read what was signed">{text}</Folded>
      </>
    )

  const link = door.api === 'my-seat' ? 'own' : 'booking'
  const may = whoMaySign(traveller, link, dayIn(trip.timeZone, now()))
  const signing = (
    <>
      {text}
      <WaiverForm
        {...{ door, may }}
        travellerId={traveller.id}
        waiver={waiver.id}
        hasName={Boolean(knownName(booking, traveller))}
        asksEmail={link === 'own' && !traveller.email && !traveller.isBooker}
      />
    </>
  )
  const isMinor = may.guardian && !may.self && Boolean(traveller.birthDate)
  const notes = [
    onSeat.length > 0 &&
      !own.length &&
      'It was signed under another name, so we need a new signature.',
    own.length > 0 &&
      !signature &&
      'The waiver has changed since it was signed, so we need a new signature.',
    signature?.byGuardian && 'A guardian has signed, but the date of birth is an adult’s.',
    isMinor && 'This traveller is under 18, so a parent or guardian signs.',
    !may.self && !isMinor && 'An adult signs through their own link.',
    waiver.dueDate && `Due by ${formatDay(waiver.dueDate)}.`,
  ].filter(Boolean)
  return (
    <>
      {notes.length > 0 && <p className="small">{notes.join(' ')}</p>}
      {may.self || isMinor
        ? signing
        : may.guardian && <Folded label="Sign for a minor">{signing}</Folded>}
    </>
  )
}
