import type { Offer } from '@/features/catalog/departures/offer'
import { coverOf, toShareImage } from '@/features/catalog/gallery/picture'
import { MAX_STARS } from '@/features/trips/reviews/limits'
import type { VerifiedReviews } from '@/features/trips/reviews/queries'
import { formatDayRange } from '@/lib/base/day'
import { env } from '@/lib/env'
import type { Site, Tour } from '@/payload-types'

const availability = { open: 'InStock', full: 'SoldOut', closed: 'OutOfStock' }

export function touristTrip(tour: Tour, offers: Offer[], site: Site) {
  const { SITE_URL } = env()
  const url = `${SITE_URL}/${tour.slug}`
  const image = toShareImage(coverOf(tour))
  return {
    '@type': 'TouristTrip',
    name: tour.title,
    description: tour.summary ?? undefined,
    url,
    image: image && SITE_URL + image.url,
    provider: { '@type': 'TravelAgency', name: site.name, url: SITE_URL },
    itinerary: {
      '@type': 'ItemList',
      itemListElement: (tour.itinerary ?? []).map(({ title }, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: title,
      })),
    },
    offers: offers.map((offer) => ({
      '@type': 'Offer',
      name: formatDayRange(offer.startDate, offer.endDate),
      price: (offer.priceCents / 100).toFixed(2),
      priceCurrency: 'EUR',
      priceValidUntil: offer.early?.until,
      availability: `https://schema.org/${availability[offer.status]}`,
      validThrough: offer.deadline?.at ?? offer.startDate,
      url,
    })),
  }
}

const REVIEWS_FOR_SEARCH = 5
const scale = { bestRating: MAX_STARS, worstRating: 1 }

/** schema.org gives a trip no rating, so the tour is also described as a product once it has one. */
export function ratedProduct(tour: Tour, { rating, latest }: VerifiedReviews) {
  if (!rating || rating.isSample) return []
  const product = {
    '@type': 'Product',
    name: tour.title,
    url: `${env().SITE_URL}/${tour.slug}`,
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: Number(rating.average),
      reviewCount: rating.count,
      ...scale,
    },
    review: latest.slice(0, REVIEWS_FOR_SEARCH).map(({ name, text, stars, createdAt }) => ({
      '@type': 'Review',
      author: { '@type': 'Person', name },
      datePublished: createdAt.slice(0, 10),
      reviewBody: text,
      reviewRating: { '@type': 'Rating', ratingValue: stars, ...scale },
    })),
  }
  return [product]
}
