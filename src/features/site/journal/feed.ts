import { Feed } from 'feed'
import type { Payload } from 'payload'
import {
  JOURNAL,
  journalPath,
  listArticles,
  type ArticleCard,
} from '@/features/catalog/journal/queries'
import { siteLink } from '@/features/platform/mail/letter'
import { indexPages } from '@/features/platform/page-registry/registry'
import { markup } from '@/lib/base/html'

const ENTRIES = 20

/** A reader refuses the whole feed if one character that XML forbids was pasted into an article. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

export const feedTitle = (siteName: string) => `${siteName}: ${JOURNAL}`

const content = ({ mailPicture, standfirst, opening, path }: ArticleCard) =>
  markup`${[
    mailPicture && markup`<p><img src="${siteLink(mailPicture.url)}" alt="${mailPicture.alt}"></p>`,
    standfirst && markup`<p><em>${standfirst}</em></p>`,
    opening && markup`<p>${opening}</p>`,
  ]}<p><a href="${siteLink(path)}">Read the article</a></p>`.markup

/** The newest articles as Atom, or undefined while there is no journal. */
export async function writeFeed(payload: Payload) {
  const path = await journalPath(payload)
  if (!path) return undefined
  const [site, articles] = await Promise.all([
    payload.findGlobal({ slug: 'site', depth: 0 }),
    listArticles(payload, {}, ENTRIES),
  ])
  const address = siteLink(indexPages.articles.feed)
  const feed = new Feed({
    id: address,
    feed: address,
    link: siteLink(path),
    title: feedTitle(site.name),
    description: site.tagline ?? undefined,
    author: { name: site.name, link: siteLink('/') },
    updated: new Date(Math.max(0, ...articles.map(({ updatedAt }) => Date.parse(updatedAt)))),
    generator: false,
  })
  for (const article of articles) {
    feed.addItem({
      // Not the article's address, or readers would show a moved article a second time.
      id: `${address}#${article.id}`,
      // The library marks these three as HTML.
      title: markup`${article.title}${article.isSample && ' (sample)'}`.markup,
      description: markup`${article.summary}`.markup,
      content: content(article),
      link: siteLink(article.path),
      published: new Date(article.publishedAt),
      date: new Date(article.updatedAt),
      author: article.authors.map(({ name, path }) => ({ name, link: siteLink(path) })),
      category: article.tags.map(({ path }) => ({ term: path.split('/').at(-1) })),
    })
  }
  return feed.atom1().replace(FORBIDDEN, '')
}
