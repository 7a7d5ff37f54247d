import type { Payload } from 'payload'
import { published } from '@/lib/cms/access'
import { fixedPages } from './registry'

/** The legal pages that an operator adds are below this. */
export const LEGAL_PREFIX = '/legal/'

export const isFixedLegalPath = (path: string) =>
  Object.entries(fixedPages).some(([each, { isLegalText }]) => each === path && isLegalText)

/** Where one of the registry's legal paths leads while no published page has it. */
export function standInFor(path: string, written: { path: string }[]) {
  if (path.startsWith(LEGAL_PREFIX)) return path === '/legal/privacy' ? '/privacy' : '/terms'
  return written.find((each) => each.path === `/legal${path}`)?.path
}

/** The published legal pages by title, each with the old paths that now lead to it. */
export async function listLegalPaths(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'legal-pages',
    where: published,
    select: { title: true, path: true, publishedPaths: true, updatedAt: true },
    sort: 'title',
    pagination: false,
  })
  return docs.map(({ publishedPaths, ...page }) => ({
    ...page,
    oldPaths: (publishedPaths ?? []).filter((old) => old !== page.path && !isFixedLegalPath(old)),
  }))
}

/** For the footer: the published legal pages that are not at one of the registry's paths. */
export const listOwnLegalLinks = async (payload: Payload) =>
  (await listLegalPaths(payload))
    .filter(({ path }) => !isFixedLegalPath(path))
    .map(({ title, path }) => ({ title, path }))
