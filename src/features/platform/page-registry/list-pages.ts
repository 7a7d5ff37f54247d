import type { Payload } from 'payload'
import { indexedCollections, listIndexPages } from './indexes'
import { isFixedLegalPath, listLegalPaths, standInFor } from './legal-paths'
import { isPublicPage } from './private-paths'
import { listRecordPaths, pageCollections } from './records'
import { fixedPages, privatePages, type IndexedCollection, type PageCollection } from './registry'

export type ListedPage = {
  path: string
  inSitemap: boolean
  /** Visits to it are recorded under its path. */
  isCounted: boolean
  /** A campaign can link to it. */
  isLandingPage: boolean
  /** It only redirects to where its record is now. */
  isOldPath?: boolean
  /** Where an old path redirects to. */
  movedTo?: string
  /** Where a legal path leads while it has no text of its own. */
  standIn?: string
  record?: { collection: PageCollection; id: string }
  updatedAt?: string
}

async function listFixedAndLegalPages(payload: Payload): Promise<ListedPage[]> {
  const legalTexts = await listLegalPaths(payload)
  const fixed = Object.entries(fixedPages).map(([path, { isLegalText, followsForm }]) => {
    const text = legalTexts.find((each) => each.path === path)
    const isWritten = !isLegalText || Boolean(text)
    return {
      path,
      inSitemap: isWritten && !followsForm,
      isCounted: isWritten && isPublicPage(path),
      isLandingPage: !followsForm,
      updatedAt: text?.updatedAt,
      ...(!isWritten && { standIn: standInFor(path, legalTexts) }),
    }
  })
  const ownLegalPages = legalTexts.flatMap(({ path, oldPaths, updatedAt }): ListedPage[] => {
    const page = { path, updatedAt, inSitemap: true, isCounted: true, isLandingPage: true }
    const old = { ...page, inSitemap: false, isCounted: false, isOldPath: true }
    return [
      ...(isFixedLegalPath(path) ? [] : [page]),
      ...oldPaths.map((oldPath) => ({ ...old, path: oldPath, movedTo: path })),
    ]
  })
  return [...fixed, ...ownLegalPages]
}

async function listRecordPages(payload: Payload, collection: PageCollection) {
  const records = await listRecordPaths(payload, collection)
  return records.flatMap(({ id, updatedAt, path, oldPaths, isListed }): ListedPage[] => {
    const page = { record: { collection, id }, updatedAt, isLandingPage: isListed }
    const old = { ...page, inSitemap: false, isCounted: false, isOldPath: true }
    return [
      { ...page, path, inSitemap: isListed, isCounted: true },
      ...oldPaths.map((oldPath) => ({ ...old, path: oldPath, movedTo: path })),
    ]
  })
}

async function listIndexes(payload: Payload, collection: IndexedCollection) {
  const pages = await listIndexPages(payload, collection)
  const old = { inSitemap: false, isCounted: false, isLandingPage: false, isOldPath: true }
  return pages.flatMap(({ path, oldPaths, number, updatedAt }): ListedPage[] => [
    { path, updatedAt, inSitemap: true, isCounted: true, isLandingPage: number === 1 },
    ...oldPaths.map((oldPath) => ({ ...old, path: oldPath, movedTo: path })),
  ])
}

const privateLandingPages: ListedPage[] = Object.entries(privatePages)
  .filter(([, { isLandingPage }]) => isLandingPage)
  .map(([path]) => ({ path, inSitemap: false, isCounted: true, isLandingPage: true }))

/** A page wins over an old path, and of two records with one old path, the last to be edited. */
function withoutLostPaths(pages: ListedPage[]) {
  const taken = new Set(pages.filter(({ isOldPath }) => !isOldPath).map(({ path }) => path))
  const newestFirst = pages
    .filter(({ isOldPath }) => isOldPath)
    .sort((a, b) => (b.updatedAt ?? '').localeCompare(a.updatedAt ?? ''))
  const kept = new Set(newestFirst.filter(({ path }) => !taken.has(path) && taken.add(path)))
  return pages.filter((page) => !page.isOldPath || kept.has(page))
}

/** Every path that currently works without a sign-in or a private link. */
export async function listPages(payload: Payload): Promise<ListedPage[]> {
  const lists = await Promise.all([
    listFixedAndLegalPages(payload),
    ...pageCollections.map((collection) => listRecordPages(payload, collection)),
    ...indexedCollections.map((collection) => listIndexes(payload, collection)),
  ])
  return withoutLostPaths([...lists.flat(), ...privateLandingPages])
}
