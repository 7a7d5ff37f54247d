import type { PayloadRequest } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import {
  inWords,
  missingFrom,
  valueOf,
  withDueDate,
  type Missing,
} from '@/features/sales/bookings/answers'
import { askedOf } from '@/features/sales/bookings/questions'
import { BASIC_DETAILS, travellerDetails } from '@/features/sales/bookings/traveller-details'
import {
  extrasBookedFor,
  roomOf,
  travellerName,
  travellersOf,
  type Traveller,
} from '@/features/sales/bookings/travellers'
import { shareStatement } from '@/features/sales/payments/share-to-pay'
import { takesDetails } from '@/features/trips/questions/answerer'
import { waitsForBooker } from '@/features/trips/traveller-links/give-link'
import { hasLink, stampOf, type Seat } from '@/features/trips/traveller-links/links'
import { signatureRows, signaturesOf } from '@/features/trips/waivers/signatures'
import { formatEuros } from '@/lib/base/money'
import type { Booking, Signature } from '@/payload-types'
import { CopyLink } from '../bookings/copy-link'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import { Facts } from '../panels/facts'
import { Badge, Panel } from '../panels/panel'
import { Answers, answersOf } from './answers'
import './questions.css'

const Heading = ({ name, missing }: { name?: string; missing?: Missing[] }) => (
  <>
    <div className="ct-row">
      <h3>{name}</h3>
      {missing && (
        <Badge tone={missing.length ? 'warning' : 'good'}>
          {missing.length ? 'Incomplete' : 'Complete'}
        </Badge>
      )}
    </div>
    {missing && missing.length > 0 && (
      <p className="ct-muted">Missing: {missing.map(withDueDate).join(', ')}</p>
    )}
  </>
)

function Signed({
  signature,
  trip,
  waiverId,
}: {
  signature: Signature
  trip: Trip
  waiverId?: string
}) {
  const { signedName, byGuardian, waiver, link, text } = signature
  return (
    <details className="ct-fold">
      <summary>
        {waiver === waiverId ? 'Waiver' : 'An earlier waiver'} signed by {signedName}
        {byGuardian && ', as guardian'}
      </summary>
      <Facts
        facts={{
          ...Object.fromEntries(signatureRows(signature, trip.timeZone)),
          For: signature.trip,
          Through: link === 'own' ? 'The traveller’s own link' : 'The booking’s link',
        }}
      />
      <p className="ct-waiver">{text}</p>
    </details>
  )
}

function OwnLink({ req, booking, traveller: { id, email } }: Seat & { req: PayloadRequest }) {
  const path = `/api/bookings/${booking.id}`
  const body = { travellerId: id }
  const isOut = hasLink(req, booking, id)
  const { totalCents, dueCents } = shareStatement(booking, id)
  return (
    <details className="ct-fold">
      <summary>
        Their own link: {isOut ? (email ? `with ${email}` : 'given out') : 'not given out'}
      </summary>
      <p className="ct-muted">
        Their share is {formatEuros(totalCents)}, of which {formatEuros(dueCents)} is left to pay.
      </p>
      <div className="ct-row">
        <ActionForm
          label="Send their link"
          path={`${path}/send-traveller-link`}
          fixed={body}
          inputs={[
            {
              name: 'email',
              label: 'Their email',
              type: 'email',
              required: true,
              initial: email ?? '',
              hint: email ? 'Another address revokes the earlier link.' : undefined,
            },
          ]}
        />
        <CopyLink
          key={stampOf(req, booking, id)}
          path={`${path}/copy-traveller-link`}
          body={body}
          label="Copy their link"
          holder="this traveller"
          refreshes
        />
        {isOut && (
          <ActionButton
            label="Revoke their link"
            path={`${path}/revoke-traveller-link`}
            body={body}
            question="It stops working, and their address is removed. You can then give a new one."
          />
        )}
      </div>
    </details>
  )
}

type Props = { req: PayloadRequest; booking: Booking; trip: Trip }

function Booked({ booking, traveller }: { booking: Booking; traveller?: Traveller }) {
  const room = traveller && roomOf(booking, traveller.id) ? ['Single room'] : []
  const booked = [...room, ...extrasBookedFor(booking, traveller?.id)].join(', ')
  if (booked) return <p className="ct-booked">{booked}</p>
  return traveller && <p className="ct-booked ct-muted">No single room or extras</p>
}

/** A passport's number and medical notes stay folded away, in the traveller's row. */
function Given({ traveller }: { traveller: Traveller }) {
  const facts = BASIC_DETAILS.filter((name) => name !== 'name' && traveller[name]).map((name) => [
    travellerDetails[name].label,
    inWords(travellerDetails[name], valueOf(traveller, name)),
  ])
  return facts.length > 0 && <Facts facts={Object.fromEntries(facts)} />
}

/** For each traveller: their room and extras, what is missing, their answers, signatures and own link. */
export async function TravellersPanel({ req, booking, trip }: Props) {
  const asked = await askedOf(req, booking)
  const signatures = await signaturesOf(req, booking)
  const isOpen = takesDetails(booking, trip) && !booking.isErased
  const travellers = travellersOf(booking)
  const signed = (some: Signature[]) =>
    some.map((signature) => (
      <Signed key={signature.id} {...{ signature, trip }} waiverId={asked.waiver?.id} />
    ))

  const rows = [...travellers, undefined].flatMap((traveller) => {
    const answers = answersOf(booking, asked, traveller).filter(({ value }) => isOpen || value)
    if (!traveller && !answers.length && !extrasBookedFor(booking, undefined).length) return []
    const isAsked =
      isOpen &&
      (traveller
        ? Boolean(asked.waiver) || asked.questions.some(({ isOfBooking }) => !isOfBooking)
        : answers.length > 0)
    const linkFor =
      isOpen &&
      !waitsForBooker(booking) &&
      (booking.groupSize > 1 || !traveller?.isBooker) &&
      traveller
    return (
      <li key={traveller?.id ?? 'booking'}>
        <Heading
          name={traveller ? travellerName(booking, traveller.id) : 'For the whole booking'}
          missing={isAsked ? missingFrom(booking, asked, traveller) : undefined}
        />
        <Booked {...{ booking, traveller }} />
        {traveller && <Given traveller={traveller} />}
        <Answers {...{ booking, answers }} travellerId={traveller?.id} />
        {signed(signatures.filter((each) => each.traveller === traveller?.id))}
        {linkFor && <OwnLink {...{ req, booking }} traveller={linkFor} />}
      </li>
    )
  })
  const ofOthers = signatures.filter(
    ({ traveller }) => !travellers.some(({ id }) => id === traveller),
  )
  return (
    <Panel title={booking.status === 'cancelled' ? 'Who was booked' : 'Who travels'}>
      <ul className="ct-answerers">
        {rows}
        {ofOthers.length > 0 && (
          <li>
            <Heading name="No longer on the booking" />
            {signed(ofOthers)}
          </li>
        )}
      </ul>
    </Panel>
  )
}
