import type { Trip } from '@/features/catalog/departures/queries'
import { sellerLines } from '@/features/platform/company/company'
import { factsBlock } from '@/features/platform/papers/paper'
import type { Site } from '@/payload-types'
import { idOfParticulars, type Particulars } from './particulars'
import {
  FORM_TITLE,
  formBlocks,
  inclusionBlocks,
  itineraryBlocks,
  protectionRows,
  tripFacts,
} from './sections'

/** Differs whenever the texts or the dates that a page showed do. */
export const informationId = (particulars: Particulars, { dates }: Trip) =>
  `${idOfParticulars(particulars)} ${dates}`

/** What a traveller reads before paying. `folded` is what the page shows when they ask for it. */
export const informationOf = (site: Site, particulars: Particulars, trip: Trip) => ({
  id: informationId(particulars, trip),
  facts: [
    ...tripFacts(particulars, trip),
    ...factsBlock([
      ['Organiser', sellerLines(site).join(' · ')],
      ...protectionRows(site, particulars, trip),
    ]),
  ],
  form: { title: FORM_TITLE, blocks: formBlocks(particulars, trip) },
  folded: [
    { title: 'Itinerary', blocks: itineraryBlocks(particulars, trip) },
    { title: 'What the price covers', blocks: inclusionBlocks(particulars) },
    { title: 'The terms of this booking', blocks: particulars.terms },
  ].filter(({ blocks }) => blocks.length),
})

export type Information = ReturnType<typeof informationOf>
