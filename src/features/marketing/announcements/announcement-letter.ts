import type { SerializedBlockNode, SerializedLinkNode } from '@payloadcms/richtext-lexical'
import { convertLexicalToHTML, type HTMLConverter } from '@payloadcms/richtext-lexical/html'
import type { Payload } from 'payload'
import { groupSize, leadingOffer, seatsLabel } from '@/features/catalog/departures/offer'
import { listTourCards, type TourCard } from '@/features/catalog/tours/queries'
import {
  button,
  facts,
  note,
  paragraph,
  quote,
  siteLink,
  type Letter,
} from '@/features/platform/mail/letter'
import { formatDayRange } from '@/lib/base/day'
import { Html, markup } from '@/lib/base/html'
import { linkTarget } from '@/lib/base/link-target'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { Announcement, TourCardBlock } from '@/payload-types'

function card({ title, summary, path, offers, mailPicture }: TourCard) {
  const offer = leadingOffer(offers)
  return markup`<div style="margin:28px 0">
${mailPicture && markup`<img src="${siteLink(mailPicture.url)}" alt="${mailPicture.alt}" width="560" style="display:block;width:100%;height:auto">`}
<h2 style="margin:16px 0 8px;font-family:Helvetica,Arial,sans-serif;font-size:22px;line-height:1.2">${title}</h2>
${summary && paragraph(summary)}
${
  offer &&
  facts([
    ['Dates', formatDayRange(offer.startDate, offer.endDate)],
    ['Group', groupSize(offer)],
    ['Price', `${formatEuros(offer.priceCents)} per person`],
    ['Seats', offer.status !== 'open' && seatsLabel(offer)],
  ])
}
${button('View Details', siteLink(path))}</div>`
}

/** A link in a mail must be a whole address. */
const link: HTMLConverter<SerializedLinkNode> = ({ node, nodesToHTML }) => {
  const url = linkTarget(node.fields.url) ?? ''
  const href = url.startsWith('/') ? siteLink(url) : url
  const words = new Html(nodesToHTML({ nodes: node.children }).join(''))
  return (
    /^(https?|mailto|tel):/i.test(href)
      ? markup`<a href="${href}" style="color:inherit">${words}</a>`
      : words
  ).markup
}

export const TOUR_IS_GONE =
  'A tour card shows a tour that is no longer published. Publish the tour or remove the card.'

export async function announcementLetter(
  payload: Payload,
  { subject, body }: Announcement,
  unsubscribePage: string,
): Promise<Letter & { lacksTour: boolean }> {
  const [tours, { postalAddress }] = await Promise.all([
    listTourCards(payload),
    payload.findGlobal({ slug: 'mail-settings' }),
  ])
  let lacksTour = false
  const tourCard = ({ node }: { node: SerializedBlockNode }) => {
    const tour = tours.find(({ id }) => id === idOf((node.fields as TourCardBlock).tour))
    lacksTour ||= !tour
    return (tour ? card(tour) : quote(TOUR_IS_GONE)).markup
  }
  const html = convertLexicalToHTML({
    data: body,
    disableContainer: true,
    converters: ({ defaultConverters }) => ({
      ...defaultConverters,
      link,
      autolink: link as never,
      blocks: { tourCard },
    }),
  })
  return {
    lacksTour,
    subject,
    body: [new Html(html)],
    footer: markup`${note(markup`You get this because you subscribed to our newsletter. <a href="${unsubscribePage}" style="color:inherit">Unsubscribe</a>`)}${postalAddress && note(postalAddress)}`,
  }
}
