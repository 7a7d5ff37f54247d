import type { Audience } from '@/payload-types'

type Sample = Omit<Audience, 'id' | 'createdAt' | 'updatedAt' | 'tours'> & { tours?: string[] }

/** Tours are named by slug. */
export const audiences: Record<string, Sample> = {
  'high-value': {
    name: 'High-Value Prospects',
    description: 'Asked about the Georgia tour, from an address that takes mail.',
    tours: ['georgia-tour'],
    verified: 'yes',
    reachFrom: 5000,
    reachTo: 15_000,
    colour: 'goldenrod',
  },
  'georgia-interest': {
    name: 'Georgia Interest',
    description: 'Asked about, or began to book, the Georgia tour.',
    tours: ['georgia-tour'],
    reachFrom: 2000,
    reachTo: 8000,
    colour: 'steelblue',
    onOverview: true,
  },
  photography: {
    name: 'Photography Enthusiasts',
    description: 'Interested in a tour with a guest photographer.',
    tours: ['stefano-tour', 'moldova-tour'],
    reachFrom: 3000,
    reachTo: 10_000,
    colour: 'mediumpurple',
  },
  'geographic-uk': {
    name: 'United Kingdom',
    description: 'Contacts in the United Kingdom.',
    country: 'United Kingdom',
    reachFrom: 1000,
    reachTo: 5000,
    colour: 'indianred',
  },
  'verified-emails': {
    name: 'Verified Emails',
    description: 'Every contact whose address passed the check.',
    verified: 'yes',
    reachFrom: 500,
    reachTo: 2000,
    colour: 'seagreen',
  },
  'all-contacts': {
    name: 'All Contacts',
    description: 'Everyone who has asked, subscribed or begun to book.',
    reachFrom: 10_000,
    reachTo: 30_000,
    colour: 'slategray',
  },
}
