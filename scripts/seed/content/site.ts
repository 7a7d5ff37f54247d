import type { Site } from '@/payload-types'

export const site: Partial<Site> = {
  name: 'Concrete Trails',
  tagline: 'Discover Georgia, Armenia, Baltics. Architecture, monumental art, abandoned places',
  contact: {
    email: 'hello@example.com',
    // Ofcom reserves this range of numbers for fiction, so it belongs to no real phone.
    whatsapp: '+44 7700 900123',
    instagram: 'https://example.com/instagram/concretetrails',
    facebook: 'https://example.com/facebook/concretetrails',
    isSample: true,
  },
  reviews: {
    url: 'https://example.com/reviews/concrete-trails',
    rating: 'Excellent',
    count: 25,
    rank: 125,
    rankOutOf: 1241,
    isSample: true,
  },
}
