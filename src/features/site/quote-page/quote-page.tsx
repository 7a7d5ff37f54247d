import type { PayloadRequest } from 'payload'
import { formatDates } from '@/features/catalog/departures/offer'
import { Gallery } from '@/features/catalog/gallery/components/gallery'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { coverOf, toPicture } from '@/features/catalog/gallery/picture'
import { PriceSummary } from '@/features/sales/checkout/components/price-summary'
import type { PricedPlan } from '@/features/sales/checkout/price-plans'
import { stayRows } from '@/features/sales/contracts/sections'
import { BeforeBooking } from '@/features/site/tour-page/components/before-booking'
import { FactsGrid } from '@/features/site/tour-page/components/facts-grid'
import { Inclusions } from '@/features/site/tour-page/components/inclusions'
import { Itinerary } from '@/features/site/tour-page/components/itinerary'
import { asTour, findTour, withPicturesOf } from '@/features/trips/quotes/as-tour'
import { quoteLink, quoteOfLink } from '@/features/trips/quotes/links'
import { plansOf } from '@/features/trips/quotes/price'
import { situationOf, versionsOf } from '@/features/trips/quotes/queries'
import { proposalOf, termsOf, type QuoteState } from '@/features/trips/quotes/rules'
import type { Proposal } from '@/features/trips/quotes/schema'
import { WHY_CLOSED } from '@/features/trips/quotes/wording'
import { now } from '@/lib/base/clock'
import { daysBetween, formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { dayIn } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import type { Quote } from '@/payload-types'
import { Link } from '@/ui/link'
import { NoticePage } from '@/ui/notice-page'
import type { Row } from '@/ui/rows'
import { Verbatim } from '@/ui/verbatim'
import { Accepting, AwaitedTransfer, Changes } from './answering'
import { QuoteLayout } from './quote-layout'

const BrokenLink = () => (
  <NoticePage title="This link does not work">
    Copy all of it from our mail, or <Link href="/contact">write to us</Link> for a new one.
  </NoticePage>
)

async function picturesOf(req: PayloadRequest, { tour: tourId, cover }: Proposal) {
  const tour = await findTour(req, tourId, 1)
  const query = { collection: 'gallery-images', id: cover, disableErrors: true } as const
  const chosen = cover && (await req.payload.findByID(query))
  return {
    source: tour,
    cover: toPicture(chosen || (tour && coverOf(tour))),
    gallery: (tour?.gallery ?? []).flatMap((upload) => toPicture(upload) ?? []),
  }
}

function factsOf(proposal: Proposal) {
  const days = daysBetween(proposal.startDate, proposal.endDate) + 1
  return [
    { label: 'Dates', value: formatDates(proposal) },
    { label: 'Duration', value: count(days, 'day') },
    { label: 'Party', value: count(proposal.groupSize, 'traveller') },
    { label: 'Destinations', value: proposal.places },
    ...stayRows(proposal, proposal).map(([label, value]) => ({ label, value })),
    { label: 'Valid until', value: formatDay(proposal.acceptBy) },
  ].filter(({ value }) => value)
}

type Shown = { req: PayloadRequest; quote: Quote; token?: string }

/** The one thing to do next. The staff's preview leads to no client's link. */
async function NextStep({ req, quote, token, state }: Shown & { state: QuoteState }) {
  const step = (href: string, label: string) => (
    <a href={href} className="button primary">
      {label}
    </a>
  )
  if (state === 'sent') return step('#accept', 'Accept')
  if (state === 'expired') return step('#changes', 'Ask again')
  if (state === 'accepted' || state === 'paying') return step('/booking', 'Your booking')
  const latest = (await versionsOf(req, quote)).find(({ status }) => status !== 'draft')
  return token && latest && latest.id !== quote.id && latest.email === quote.email
    ? step(quoteLink(req, latest), 'Latest version')
    : step('/contact', 'Write to us')
}

const feeNote = ({ firstPaymentCents, statement }: PricedPlan) =>
  firstPaymentCents < statement.totalCents
    ? `A booking fee of ${formatEuros(firstPaymentCents)} confirms the trip.`
    : 'The full price is due when you accept.'

/** A quote in the layout of a tour. Without a token it is the staff's preview. */
export async function QuoteDocument(shown: Shown) {
  const { req, quote, token } = shown
  const proposal = proposalOf(quote)
  if (!proposal) return <BrokenLink />
  const { booking, state: stored } = await situationOf(req, quote)
  const state = stored === 'draft' ? 'sent' : stored
  const tour = asTour(proposal)
  const { source, cover, gallery } = await picturesOf(req, proposal)
  const plans = plansOf(proposal, termsOf(quote), dayIn(proposal.timeZone, now()))
  const [plan] = plans
  const party = count(proposal.groupSize, 'traveller')
  const trip: Row[] = [
    ['Tour', proposal.title],
    ['Dates', formatDates(proposal)],
    ['Party', party],
  ]
  return (
    <QuoteLayout>
      <Photo picture={cover} sizes="100vw" loading="first" />
      <header>
        <p className="label">
          A private trip for <Verbatim>{quote.name}</Verbatim>
          {quote.version > 1 && ` · Version ${quote.version}`}
        </p>
        <h1>{proposal.title}</h1>
        {proposal.summary && <p className="lead">{proposal.summary}</p>}
        {state !== 'sent' && (
          <p className="banner" role="status">
            {WHY_CLOSED[state]}
          </p>
        )}
      </header>
      <aside aria-label="Dates and price">
        <div className="summary">
          <p className="dates">{formatDates(proposal)}</p>
          <p className="price">
            <b>{formatEuros(quote.totalCents)}</b> <span className="small">for {party}</span>
          </p>
          {state === 'sent' && (
            <p className="seats open">Valid until {formatDay(quote.acceptBy)}</p>
          )}
        </div>
        <NextStep {...shown} state={state} />
        {state === 'sent' && plan && (
          <p className="small terms">
            {feeNote(plan)} Not quite right? <a href="#changes">Ask for changes</a>.
          </p>
        )}
      </aside>
      <div className="chapters">
        <AwaitedTransfer {...shown} booking={booking} />
        {proposal.note && <p className="note">{proposal.note}</p>}
        <FactsGrid facts={factsOf(proposal)} />
        <Itinerary
          tour={{ itinerary: withPicturesOf(source, tour.itinerary), hideMap: source?.hideMap }}
        />
        {gallery.length > 0 && (
          <section>
            <h2>Gallery</h2>
            <Gallery pictures={gallery} shuffle={false} pinFirst={false} twoAtATime={false} />
          </section>
        )}
        <Inclusions tour={tour} list="included" />
        <Inclusions tour={tour} list="excluded" />
        <BeforeBooking tour={tour} offers={[]} />
        {plan && (
          <section>
            <h2>Price</h2>
            <PriceSummary
              trip={[]}
              {...(state === 'sent'
                ? plan
                : {
                    statement: { ...plan.statement, schedule: [], dueCents: 0 },
                    firstPaymentCents: 0,
                  })}
            />
          </section>
        )}
        {state === 'sent' && <Accepting {...{ ...shown, booking, plans, trip }} />}
        {(state === 'sent' || state === 'expired') && (
          <Changes {...{ req, quote, token }} isExpired={state === 'expired'} />
        )}
      </div>
    </QuoteLayout>
  )
}

/** What the link in a quote's mail opens. */
export async function QuotePage({ req, token }: { req: PayloadRequest; token: string }) {
  const quote = await quoteOfLink(req, token)
  return quote ? (
    <QuoteDocument req={req} quote={quote} token={encodeURIComponent(token)} />
  ) : (
    <BrokenLink />
  )
}
