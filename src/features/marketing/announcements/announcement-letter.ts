import type { SerializedBlockNode } from '@payloadcms/richtext-lexical'
import type { Payload } from 'payload'
import { richTextHtml } from '@/features/catalog/content/rich-text-html'
import {
  formatDates,
  groupSize,
  leadingOffer,
  pricePerPerson,
  seatsLabel,
} from '@/features/catalog/departures/offer'
import { listTourCards, type TourCard } from '@/features/catalog/tours/queries'
import { quote } from '@/features/platform/mail/letter'
import { tourCard } from '@/features/platform/mail/templates/announcements'
import { idOf } from '@/lib/cms/relation'
import type { Announcement, TourCardBlock } from '@/payload-types'

function card({ title, summary, path, offers, mailPicture }: TourCard) {
  const offer = leadingOffer(offers)
  return tourCard({
    title,
    summary,
    path,
    picture: mailPicture,
    rows: offer && [
      ['Dates', formatDates(offer)],
      ['Group', groupSize(offer)],
      ['Price', pricePerPerson(offer)],
      ['Seats', offer.status !== 'open' && seatsLabel(offer)],
    ],
  })
}

export const TOUR_IS_GONE =
  'A tour card shows a tour that is no longer published, or is unlisted. Put it back on the site or remove the card.'

/** What the catalogue's announcement mail is given, and whether a card shows a tour that is gone. */
export async function announcementValues(
  payload: Payload,
  { subject, body }: Announcement,
  unsubscribePage: string,
) {
  const [tours, { postalAddress }] = await Promise.all([
    listTourCards(payload),
    payload.findGlobal({ slug: 'mail-settings' }),
  ])
  let hasUnpublishedTour = false
  const cardBlock = ({ node }: { node: SerializedBlockNode }) => {
    const tour = tours.find(({ id }) => id === idOf((node.fields as TourCardBlock).tour))
    hasUnpublishedTour ||= !tour
    return (tour ? card(tour) : quote(TOUR_IS_GONE)).markup
  }
  const content = richTextHtml(body, { tourCard: cardBlock })
  return {
    hasUnpublishedTour,
    values: { subject, content, unsubscribePage, postalAddress },
  }
}
