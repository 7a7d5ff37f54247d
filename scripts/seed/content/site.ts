import type { Header, Site } from '@/payload-types'
import { plain } from './rich-text'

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
  company: {
    legalName: 'Concrete Trails Sample S.r.l.',
    address: 'Via Esempio 1\n00000 Sample Town, Italy',
    vatNumber: 'IT00000000000',
    registrationNumber: 'XX-000000',
    licence: '0000/0000',
    phone: '+44 7700 900123',
    emergencyPhone: '+44 7700 900456',
    insurer: 'Sample Guarantee Fund',
    insurerContact: 'Via Esempio 2, Sample Town\nclaims@example.com\n+44 7700 900789',
    contractNotes:
      plain(`We are responsible for every travel service in this contract, and will help
      you if you are in difficulty. Tell your guide, or call the emergency phone, as soon as
      something is not as agreed. You may hand your booking to someone else up to seven days before
      the tour.`),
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
  words: {
    tour: 'photography tour',
    wallet: 'Architecture Photography Tour Booking',
    goldenHours: true,
  },
}

export const mailWording = {
  confirmSubscription: {
    subject: 'Please confirm your subscription',
    body: 'One more step, and we will write to you about new tours and our travel guide.',
  },
}

export const header: Partial<Header> = {
  button: {
    to: 'signup',
    label: 'Travel Guide TBA',
    heading: 'Tell me when it is out',
    text: plain(`Our travel guide is on its way. Join the newsletter and you will hear when it is out,
      and about new tours.`),
    source: 'Travel Guide',
  },
}
