import type { Payload } from 'payload'
import { Principles } from '@/features/catalog/content/components/principles'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Page } from '@/features/catalog/content/page'
import { leadingOffer } from '@/features/catalog/departures/offer'
import { offersOfTour } from '@/features/catalog/departures/queries'
import { Gallery } from '@/features/catalog/gallery/components/gallery'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { coverOf, toPicture } from '@/features/catalog/gallery/picture'
import { InquiryForm } from '@/features/contacts/inquiries/components/inquiry-form'
import { inquirySources } from '@/features/contacts/inquiries/sources'
import { tourNoun } from '@/features/platform/company/company'
import { forCheckout } from '@/features/sales/checkout/checkout-offers'
import { paymentMethods } from '@/features/sales/payments/methods'
import { verifiedReviews } from '@/features/trips/reviews/queries'
import { formatMonth } from '@/lib/base/day'
import type { Site, Tour } from '@/payload-types'
import { JsonLd } from '@/ui/json-ld'
import { LayOutInSteps } from '@/ui/lay-out-in-steps'
import { SampleTag } from '@/ui/sample-tag'
import { tourFacts } from '../facts'
import { ratedProduct, touristTrip } from '../structured-data'
import { BeforeBooking } from './before-booking'
import { BookingPanel } from './booking-panel'
import { BookingSummary, DeadlineCountdown, Guarantee } from './booking-summary'
import { FactsGrid } from './facts-grid'
import { FromTheJournal } from './from-the-journal'
import { Inclusions } from './inclusions'
import { Itinerary } from './itinerary'
import { Leader } from './leader'
import { PaymentTerms } from './payment-terms'
import { RatingLink, Reviews } from './reviews'
import { TourLayout } from './tour-layout'

const LONG_PARTS = '.chapters > section:not(#itinerary), #itinerary > ol > li, .route-map'

/** The one template for every tour. A chapter that the editor left empty is left out. */
export async function tourPage(payload: Payload, site: Site, tour: Tour): Promise<Page> {
  const [ownOffers, { approach }, methods, verified] = await Promise.all([
    offersOfTour(payload, { id: tour.id }),
    payload.findGlobal({ slug: 'about', depth: 0 }),
    paymentMethods(payload),
    verifiedReviews(payload, tour.id),
  ])
  const offers = await forCheckout(payload, ownOffers)
  const offer = leadingOffer(offers)
  const bookable = {
    id: tour.id,
    title: tour.title,
    heading: tour.inquiry?.heading,
    sources: inquirySources(tour),
    offers,
    methods,
  }
  const pictures = (tour.gallery ?? []).flatMap((upload) => toPicture(upload) ?? [])
  const { name, role } = tour.photographer ?? {}
  const leader = name && (role ? `${role}: ${name}` : `With ${name}`)
  const chapters = (
    [
      ['itinerary', 'Itinerary', tour.itinerary?.length],
      ['gallery', 'Gallery', pictures.length],
      ['included', 'Included', tour.included?.length],
      ['terms', 'Terms and dates', offers.some(({ status }) => status !== 'closed')],
    ] as const
  ).filter(([, , isThere]) => isThere)
  const email = site.contact?.email
  const structuredData = tour.unlisted
    ? []
    : [touristTrip(tour, offers, site), ...ratedProduct(tour, verified)]

  return {
    title:
      tour.meta?.title || (offer ? `${tour.title}, ${formatMonth(offer.startDate)}` : tour.title),
    description: tour.meta?.description || tour.summary,
    image: tour.meta?.image ?? coverOf(tour),
    hideFromSearch: Boolean(tour.unlisted),
    body: (
      <LayOutInSteps parts={LONG_PARTS}>
        <TourLayout>
          <Photo picture={toPicture(coverOf(tour))} sizes="100vw" loading="first" />
          <header>
            <p className="label">{[tour.places, leader].filter(Boolean).join(' · ')}</p>
            <h1>{tour.title}</h1>
            {tour.summary && <p className="lead">{tour.summary}</p>}
            <RatingLink rating={verified.rating} />
            <Guarantee tour={bookable} />
            {chapters.length > 2 && (
              <nav aria-label="On this page">
                {chapters.map(([id, label]) => (
                  <a key={id} href={`#${id}`} className="text-button">
                    {label}
                  </a>
                ))}
              </nav>
            )}
          </header>
          <aside aria-label="Dates and price">
            <BookingSummary tour={bookable} />
            <Guarantee tour={bookable} />
          </aside>
          <div className="chapters">
            <RichText text={tour.story} />
            <FactsGrid facts={tourFacts(tour, offer)} />
            <Itinerary tour={tour} />
            {pictures.length > 0 && (
              <section id="gallery">
                <h2>Gallery</h2>
                <Gallery
                  pictures={pictures}
                  shuffle={Boolean(tour.shuffleGallery)}
                  pinFirst={Boolean(tour.pinFirstPicture)}
                  twoAtATime={Boolean(tour.showTwoAtATime)}
                />
              </section>
            )}
            <Inclusions tour={tour} list="included" />
            <Inclusions tour={tour} list="excluded" />
            <Leader person={tour.photographer} />
            {Boolean(approach?.principles?.length) && (
              <section>
                <h2>{approach.heading}</h2>
                <Principles principles={approach.principles} />
              </section>
            )}
            <Reviews verified={verified} typed={tour.reviews} site={site} />
            {tour.logistics && (
              <section>
                <h2>Logistics and Context</h2>
                <RichText text={tour.logistics} />
                {email && (
                  <p>
                    Questions? Write to{' '}
                    <a href={`mailto:${email}`} translate="no">
                      {email}
                    </a>{' '}
                    <SampleTag when={site.contact?.isSample} what="address" />
                  </p>
                )}
              </section>
            )}
            <BeforeBooking tour={tour} offers={offers} />
            <PaymentTerms payload={payload} offers={offers} />
            <DeadlineCountdown tour={bookable} />
            <BookingPanel tour={bookable} />
            <section className="panel">
              <p className="label">Get in Touch</p>
              <h2>Interested in this tour?</h2>
              <p>Ask us anything. A person reads every message.</p>
              <InquiryForm
                kind="tour"
                subject={{
                  source: bookable.sources.page,
                  tourId: tour.id,
                  heading: bookable.heading,
                  noun: tourNoun(site),
                }}
              />
            </section>
            <FromTheJournal payload={payload} tourId={tour.id} />
          </div>
          {structuredData.map((data) => (
            <JsonLd key={data['@type']} data={data} />
          ))}
        </TourLayout>
      </LayOutInSteps>
    ),
  }
}
