import type { mongo } from 'mongoose'
import type { Payload } from 'payload'
import { closeness, hasWords, searchText, wordsOf } from '@/features/office/people/matching'
import { details, type Result } from './results'

/** Every editor may read these. */
const kinds = {
  tours: '',
  pages: 'Page',
  articles: 'Journal',
  'legal-pages': 'Legal page',
}

type Latest = { parent: mongo.ObjectId; version: { title?: string; places?: string } }

/** By the latest title, as in the lists. A private trip is a client's, so its booking leads to it. */
async function resultsIn(payload: Payload, slug: keyof typeof kinds, words: string[]) {
  const latest = await payload.db.versions[slug]?.collection
    .find<Latest>(
      { latest: true, 'version.isPrivateTrip': { $ne: true } },
      { projection: { parent: 1, 'version.title': 1, 'version.places': 1 } },
    )
    .toArray()
  return (latest ?? []).flatMap(({ parent, version: { title, places } }) => {
    const text = searchText(title, places)
    if (!title || !hasWords(text, words)) return []
    const href = `/admin/collections/${slug}/${parent}`
    return { title, detail: details(kinds[slug], places), href, rank: closeness(text, words) }
  })
}

export async function contentResults(
  payload: Payload,
  query: string,
  ...slugs: (keyof typeof kinds)[]
): Promise<Result[]> {
  const found = await Promise.all(slugs.map((slug) => resultsIn(payload, slug, wordsOf(query))))
  return found
    .flat()
    .sort((a, b) => b.rank - a.rank || a.title.localeCompare(b.title))
    .map(({ title, detail, href }) => ({ title, detail, href }))
}
