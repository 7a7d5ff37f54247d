import { ArrowRight } from 'lucide-react'
import styled from 'styled-components'
import { BookedBadge } from '@/features/catalog/departures/components/booked-badge'
import {
  formatDates,
  groupSize,
  leadingOffer,
  pricePerPerson,
} from '@/features/catalog/departures/offer'
import { Photo } from '@/features/catalog/gallery/components/photo'
import type { TourCard } from '@/features/catalog/tours/queries'
import { InquiryButton } from '@/features/contacts/inquiries/components/inquiry-button'
import { Link } from '@/ui/link'
import { Subheading } from '@/ui/section'

const Cards = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(300px, 28%)), 1fr));
  gap: clamp(48px, 6vw, 88px) var(--gap);

  article {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 20px var(--gap);
  }

  .picture {
    position: relative;
    aspect-ratio: 3 / 2;
    background: var(--concrete-100);
    /* Chromium would fetch a lazy picture three screens ahead. This halves that. */
    content-visibility: auto;
  }

  .picture :is(a, img) {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  .badge {
    position: absolute;
    padding: 9px 14px;
    background: var(--text);
    color: var(--ground);
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }

  .title a:not(:hover) {
    text-decoration: none;
  }

  dl {
    margin-top: auto;
    padding-block: 8px;
    font: 500 0.9375rem / 1.35 var(--font-display);
  }

  dl div {
    display: flex;
    gap: 24px;
    align-items: baseline;
    justify-content: space-between;
    padding: 10px 0;
    border-top: 1px solid var(--hairline);
  }

  dd {
    text-align: right;
    text-wrap: balance;
  }

  &.wide {
    grid-template-columns: minmax(0, 1fr);
  }

  &.wide .title {
    font-size: clamp(1.625rem, 1.1rem + 1.6vw, 2.5rem);
    line-height: 1;
    letter-spacing: calc(-0.032em * var(--tight));
  }

  @media (min-width: 900px) {
    &.wide article {
      grid-template: auto / repeat(3, minmax(0, 1fr));
    }

    &.wide .picture {
      grid-column: span 2;
    }

    &.wide .words {
      padding-top: 16px;
      border-top: 1px solid var(--text);
    }
  }
`

type Props = { tours: TourCard[]; source: string; wide?: boolean; hasHeadingAbove?: boolean }

function Card({
  tour,
  source,
  wide,
  hasHeadingAbove = !wide,
  first,
}: Omit<Props, 'tours'> & { tour: TourCard; first: boolean }) {
  const offer = leadingOffer(tour.offers)
  const facts = [
    ['Dates', offer ? formatDates(offer) : 'To be announced'],
    ['Place', tour.places],
    ['Group', offer && groupSize(offer)],
    ['Price', offer && pricePerPerson(offer)],
  ].filter(([, value]) => value)
  return (
    <article data-tour={tour.id}>
      <div className="picture">
        <Link href={tour.path} tabIndex={-1} aria-hidden>
          <Photo
            picture={tour.cover}
            sizes={`(min-width: 900px) ${wide ? 62 : 30}vw, 90vw`}
            loading={wide && first && !hasHeadingAbove ? 'first' : 'lazy'}
          />
        </Link>
        <BookedBadge offers={tour.offers} />
      </div>
      <div className="words">
        <Subheading className="title" hasHeadingAbove={hasHeadingAbove}>
          <Link href={tour.path}>{tour.title}</Link>
        </Subheading>
        {tour.summary && <p>{tour.summary}</p>}
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className="label">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div className="actions">
          <Link href={tour.path} className="button">
            View Details<span className="visually-hidden">: {tour.title}</span>
            <ArrowRight size={18} />
          </Link>
          <InquiryButton
            label="Express Interest"
            className="text-button"
            title="Express Interest"
            intro={`Leave your details and we will write to you about ${tour.title}.`}
            kind="interest"
            subject={{ source, tourId: tour.id, tourTitle: tour.title }}
          />
        </div>
      </div>
    </article>
  )
}

export const TourCards = ({ tours, ...options }: Props) =>
  tours.length ? (
    <Cards className={options.wide ? 'wide' : undefined}>
      {tours.map((tour, index) => (
        <Card key={tour.id} tour={tour} first={index === 0} {...options} />
      ))}
    </Cards>
  ) : (
    <p className="lead">
      Our next tours are being planned. <Link href="/contact">Write to us</Link> to hear first.
    </p>
  )
