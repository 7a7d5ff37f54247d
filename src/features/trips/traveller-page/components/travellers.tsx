import type { ReactNode } from 'react'
import { missingFrom, type Missing } from '@/features/sales/bookings/answers'
import type { Asked } from '@/features/sales/bookings/questions'
import {
  knownName,
  passportExpiresTooSoon,
  travellersOf,
  type Traveller,
} from '@/features/sales/bookings/travellers'
import { sharesIn } from '@/features/sales/ledger/shares'
import { shareStatement } from '@/features/sales/payments/share-to-pay'
import { sheetOf } from '@/features/trips/questions/sheets'
import { hasLink, ownPagePath } from '@/features/trips/traveller-links/links'
import { signaturesOf } from '@/features/trips/waivers/signatures'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { Accordion } from '@/ui/accordion'
import { Verbatim } from '@/ui/verbatim'
import type { Door } from './door'
import { OwnLinkForm } from './own-link-form'
import { QuestionsForm } from './questions-form'
import type { SectionProps } from './sections'
import { WaiverToSign } from './waiver'

export const SAVE_IN_PARTS =
  'Save what you have now, and add the rest later. We erase travel details and answers 30 days after the tour.'

export const PassportWarning = ({ children }: { children: ReactNode }) => (
  <p className="banner" role="status">
    {children} is valid for less than 6 months after the tour. Please renew it.
  </p>
)

/** Someone who travels alone on a tour that asks nothing has nothing to do here. */
export const hasTravellersPart = (booking: Booking, { questions, waiver }: Asked) =>
  questions.length > 0 || Boolean(waiver) || travellersOf(booking).some(({ isBooker }) => !isBooker)

function stateOf(missing: Missing[]) {
  const needed = new Set(missing.map(({ isWaiver }) => (isWaiver ? 'waiver' : 'details')))
  return needed.size ? `${[...needed].join(' and ')} needed` : 'complete'
}

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="stack part">
    <h3 className="label">{title}</h3>
    {children}
  </div>
)

type LinkProps = Pick<SectionProps, 'req' | 'booking'> & { traveller: Traveller; door: Door }

function OwnLink({ req, booking, traveller: { id, isBooker }, door }: LinkProps) {
  const { dueCents } = shareStatement(booking, id)
  const left = formatEuros(dueCents)
  if (isBooker)
    return (
      booking.groupSize > 1 &&
      dueCents > 0 && (
        <Part title="Your own share">
          <p className="small">
            {left} of it is left to pay. What you pay on this page counts for the whole party.
          </p>
          <a className="text-button" href={ownPagePath(req, booking, id)}>
            Pay only your share
          </a>
        </Part>
      )
    )
  return (
    <Part title="Their own link">
      <p className="small">
        It shows the itinerary and only what is theirs.{' '}
        {dueCents > 0 ? `${left} of their share is left to pay.` : 'Their share is paid.'}
      </p>
      <OwnLinkForm door={door} travellerId={id} hasLink={hasLink(req, booking, id)} />
    </Part>
  )
}

export async function Travellers({
  req,
  booking,
  trip,
  token,
  asked,
}: SectionProps & { asked: Asked }) {
  const door = { api: 'my-booking', token } as const
  const { waiver } = asked
  const signatures = waiver ? await signaturesOf(req, booking) : []
  const travellers = travellersOf(booking).map((traveller, index) => {
    const name = knownName(booking, traveller)
    return { traveller, name: name ? <Verbatim>{name}</Verbatim> : `Traveller ${index + 1}` }
  })

  const items = travellers.flatMap(({ traveller, name }) => {
    const sheet = sheetOf(booking, asked, traveller)
    const hasQuestions = sheet.questions.length > 0
    const isAsked = hasQuestions || Boolean(waiver)
    const hasShare = booking.groupSize > 1 && shareStatement(booking, traveller.id).dueCents > 0
    if (!isAsked && traveller.isBooker && !hasShare) return []
    const form = <QuestionsForm {...{ door, sheet }} />
    const ownLink = <OwnLink {...{ req, booking, traveller, door }} />
    const hasPaid = !hasShare && Boolean(sharesIn(booking.paidShares)[traveller.id])
    return {
      title: (
        <>
          {name}
          {isAsked && `: ${stateOf(missingFrom(booking, asked, traveller))}`}
          {hasPaid && `${isAsked ? ',' : ':'} share paid`}
        </>
      ),
      body: (
        <div key={traveller.id} className="stack">
          {!traveller.isBooker && ownLink}
          {hasQuestions &&
            (traveller.isBooker ? form : <Part title="Or answer for them">{form}</Part>)}
          {waiver && (
            <Part title="Waiver">
              <WaiverToSign {...{ booking, traveller, door, trip, waiver, signatures }} />
            </Part>
          )}
          {traveller.isBooker && ownLink}
        </div>
      ),
    }
  })
  const ofBooking = sheetOf(booking, asked)
  if (ofBooking.questions.length)
    items.push({
      title: <>For the whole booking: {stateOf(missingFrom(booking, asked))}</>,
      body: <QuestionsForm key="booking" door={door} sheet={ofBooking} />,
    })

  return (
    <>
      {asked.questions.length > 0 && <p className="small">{SAVE_IN_PARTS}</p>}
      {travellers.map(
        ({ traveller, name }) =>
          passportExpiresTooSoon(traveller, trip.endDate) && (
            <PassportWarning key={traveller.id}>The passport of {name}</PassportWarning>
          ),
      )}
      <Accordion items={items} />
    </>
  )
}
