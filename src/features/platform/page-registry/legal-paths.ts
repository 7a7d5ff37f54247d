import type { Payload } from 'payload'
import { published } from '@/lib/cms/access'
import { fixedPages } from './registry'

/** The legal pages that an operator adds are below this. */
export const LEGAL_PREFIX = '/legal/'

export const isFixedLegalPath = (path: string) =>
  Object.entries(fixedPages).some(([each, { isLegalText }]) => each === path && isLegalText)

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
