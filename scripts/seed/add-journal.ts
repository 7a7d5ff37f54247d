import type { Payload } from 'payload'
import { DAY_MS, msAgo } from '@/lib/base/clock'
import { sampleIds } from './add-samples'
import { articles, author, tags } from './content/journal'
import { addOnce } from './ledger'

/** Only for a new site: on one that is in use, it would publish a journal that nobody asked for. */
export async function addJournal(payload: Payload) {
  const ids = await sampleIds(payload)
  const writer = await addOnce(payload, 'authors:desk', (req) =>
    payload.create({ collection: 'authors', data: author(ids), depth: 0, req }),
  )
  const tagIds = new Map<string, string | undefined>()
  for (const [key, name] of Object.entries(tags)) {
    const { id } = await addOnce(payload, `tags:${key}`, (req) =>
      payload.create({ collection: 'tags', data: { name }, req }),
    )
    tagIds.set(key, id)
  }
  for (const { cover, daysAgo, ...article } of articles) {
    const data = {
      ...article,
      heroImage: ids.picture(cover),
      publishedAt: msAgo(daysAgo * DAY_MS).toISOString(),
      authors: writer.id ? [writer.id] : [],
      tags: article.tags.flatMap((key) => tagIds.get(key) ?? []),
      tours: article.tours.flatMap((slug) => ids.tour(slug) ?? []),
      isSample: true,
      _status: 'published' as const,
    }
    await addOnce(payload, `articles:${article.slug}`, (req) =>
      payload.create({ collection: 'articles', data, depth: 0, req }),
    )
  }
}
