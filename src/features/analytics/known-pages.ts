import type { Payload } from 'payload'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import { barePath, OTHER_PAGE } from './rules'

/** Each counted path, with the tour's id if it is a tour's page. */
const knownPages = perContentVersion(async (payload) => {
  const pages = (await listPages(payload)).filter(({ isCounted }) => isCounted)
  return new Map(
    pages.map(({ path, record }) => [path, record?.collection === 'tours' ? record.id : undefined]),
  )
})

/** Only the site's own public pages are recorded by name, so a private or mistyped link never is. */
export async function recognisePages(payload: Payload, reported: string[]) {
  const pages = await knownPages(payload)
  return reported
    .map(barePath)
    .map((path) => ({ path: pages.has(path) ? path : OTHER_PAGE, tour: pages.get(path) }))
}
