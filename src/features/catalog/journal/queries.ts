import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import type { Payload, Where } from 'payload'
import { toPicture, toShareImage } from '@/features/catalog/gallery/picture'
import { firstIndexPath } from '@/features/platform/page-registry/indexes'
import { recordPath } from '@/features/platform/page-registry/records'
import { now } from '@/lib/base/clock'
import { published } from '@/lib/cms/access'
import { loaded } from '@/lib/cms/relation'
import { operatorDay } from '@/lib/env/operator-day'
import type { Article } from '@/payload-types'
import { topicPath, topicsInUse, type TopicCollection } from './topics'

export const JOURNAL = 'Journal'

/** Where the journal starts. Undefined while no article is published, when nothing may link to it. */
export async function journalPath(payload: Payload) {
  const { totalDocs } = await payload.count({ collection: 'articles', where: published })
  return totalDocs ? firstIndexPath(payload, 'articles') : undefined
}

const select = {
  title: true,
  slug: true,
  intro: true,
  heroImage: true,
  publishedAt: true,
  updatedAt: true,
  authors: true,
  tags: true,
  isSample: true,
  blocks: { text: { text: true } },
} as const

type Selected = Pick<Article, 'id' | keyof typeof select>

function firstParagraph({ blocks }: Selected) {
  for (const block of blocks ?? []) {
    if (block.blockType !== 'text' || !block.text) continue
    const { root } = block.text
    for (const node of root.children.filter(({ type }) => type === 'paragraph')) {
      const words = convertLexicalToPlaintext({ data: { root: { ...root, children: [node] } } })
      if (words.trim()) return words.trim()
    }
  }
  return undefined
}

const MAX_SUMMARY = 220

const shortened = (text = '') =>
  text.length > MAX_SUMMARY ? `${text.slice(0, MAX_SUMMARY).replace(/\s+\S*$/, '')}…` : text

const topicsOf = (article: Selected, collection: TopicCollection) =>
  (article[collection] ?? []).flatMap((each) => {
    const topic = loaded(each)
    return topic ? { id: topic.id, name: topic.name, path: topicPath(collection, topic.slug) } : []
  })

/** What lists, the feed and mail show of an article. A draft is dated as if it were published now. */
export function toArticleCard(article: Selected) {
  const publishedAt = article.publishedAt ?? now().toISOString()
  const opening = firstParagraph(article)
  return {
    id: article.id,
    title: article.title,
    path: recordPath('articles', article.slug ?? ''),
    standfirst: article.intro || undefined,
    opening,
    summary: article.intro || shortened(opening) || undefined,
    heroImage: article.heroImage,
    cover: toPicture(article.heroImage),
    mailPicture: toShareImage(article.heroImage),
    publishedAt,
    updatedAt: article.updatedAt > publishedAt ? article.updatedAt : publishedAt,
    day: operatorDay(new Date(publishedAt)),
    authors: topicsOf(article, 'authors'),
    tags: topicsOf(article, 'tags'),
    isSample: Boolean(article.isSample),
  }
}

export type ArticleCard = ReturnType<typeof toArticleCard>

/** Published articles, the newest first. */
export async function listArticles(payload: Payload, where: Where, limit: number) {
  const { docs } = await payload.find({
    collection: 'articles',
    where: { and: [published, where] },
    select,
    sort: ['-publishedAt', '-id'],
    limit,
    pagination: false,
  })
  return docs.map((article) => toArticleCard(article as Selected))
}

export const articlesById = async (payload: Payload, ids: string[]) =>
  ids.length ? listArticles(payload, { id: { in: ids } }, ids.length) : []

export const articlesAboutTour = (payload: Payload, tourId: string) =>
  listArticles(payload, { tours: { in: [tourId] } }, 3)

/** The tags that have a page. */
export async function listTags(payload: Payload) {
  const where = { id: { in: await topicsInUse(payload, 'tags') } }
  const { docs } = await payload.find({ collection: 'tags', where, pagination: false })
  return docs
    .map(({ id, name, slug }) => ({ id, name, path: topicPath('tags', slug) }))
    .sort((a, b) => a.name.localeCompare(b.name))
}
