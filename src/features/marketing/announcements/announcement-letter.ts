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
import { subscribersLink } from '@/features/catalog/downloads/links'
import { findDownload, toDownloadOffer } from '@/features/catalog/downloads/queries'
import { toShareImage } from '@/features/catalog/gallery/picture'
import { articlesById } from '@/features/catalog/journal/queries'
import { listTourCards } from '@/features/catalog/tours/queries'
import { quote, siteLink } from '@/features/platform/mail/letter'
import { card, type Card } from '@/features/platform/mail/templates/announcements'
import { idOf } from '@/lib/cms/relation'
import type {
  Announcement,
  ArticleCardBlock,
  DownloadCardBlock,
  TourCardBlock,
} from '@/payload-types'

type CardBlock = TourCardBlock | ArticleCardBlock | DownloadCardBlock

const IS_GONE: Record<CardBlock['blockType'], string> = {
  tourCard:
    'A tour card shows a tour that is no longer published, or is unlisted. Put it back on the site or remove the card.',
  articleCard:
    'An article card shows an article that is no longer published. Put it back on the site or remove the card.',
  downloadCard:
    'A download card shows a download that has been deleted. Choose another or remove the card.',
}

async function tourCard(payload: Payload, id?: string): Promise<Card | undefined> {
  const tour = (await listTourCards(payload)).find((each) => each.id === id)
  if (!tour) return undefined
  const offer = leadingOffer(tour.offers)
  return {
    title: tour.title,
    paragraphs: [tour.summary],
    picture: tour.mailPicture,
    rows: offer && [
      ['Dates', formatDates(offer)],
      ['Group', groupSize(offer)],
      ['Price', pricePerPerson(offer)],
      ['Seats', offer.status !== 'open' && seatsLabel(offer)],
    ],
    button: ['View Details', siteLink(tour.path)],
  }
}

async function articleCard(payload: Payload, id?: string): Promise<Card | undefined> {
  const [article] = await articlesById(payload, id ? [id] : [])
  return (
    article && {
      title: article.title,
      paragraphs: [article.standfirst, article.opening],
      picture: article.mailPicture,
      button: ['Read the article', siteLink(article.path)],
    }
  )
}

async function downloadCard(payload: Payload, id?: string): Promise<Card | undefined> {
  const download = await findDownload(payload, id)
  return (
    download && {
      title: download.title,
      paragraphs: [download.description],
      picture: toShareImage(download.picture),
      button: [
        `Download (${toDownloadOffer(download).format})`,
        subscribersLink(payload, download.id),
      ],
    }
  )
}

function cardOf(payload: Payload, block: CardBlock) {
  if (block.blockType === 'tourCard') return tourCard(payload, idOf(block.tour))
  if (block.blockType === 'articleCard') return articleCard(payload, idOf(block.article))
  return downloadCard(payload, idOf(block.download))
}

/** What the catalogue's announcement mail is given, and the problem if a card's record is gone. */
export async function announcementValues(
  payload: Payload,
  { subject, body }: Announcement,
  unsubscribePage: string,
) {
  const { postalAddress } = await payload.findGlobal({ slug: 'mail-settings' })
  const blocks = (body?.root.children ?? []).flatMap(({ type, fields }) =>
    type === 'block' ? (fields as CardBlock) : [],
  )
  const cards = new Map<unknown, Card | undefined>()
  for (const block of blocks) cards.set(block, await cardOf(payload, block))
  let problem: string | undefined
  const write = ({ node }: { node: SerializedBlockNode }) => {
    const found = cards.get(node.fields)
    // The subject is the mail's heading already.
    if (found) return card(found.title === subject ? { ...found, title: '' } : found).markup
    const gone = IS_GONE[(node.fields as CardBlock).blockType]
    problem ??= gone
    return quote(gone).markup
  }
  const content = richTextHtml(body, { tourCard: write, articleCard: write, downloadCard: write })
  return { problem, values: { subject, content, unsubscribePage, postalAddress } }
}
