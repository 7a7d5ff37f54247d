import type { ListedPage } from '@/features/platform/page-registry/list-pages'
import { isPublicPage } from '@/features/platform/page-registry/private-paths'
import { fixedPages, indexPages } from '@/features/platform/page-registry/registry'
import { isReservedPath } from '@/features/platform/page-registry/reserved-paths'
import { endsInStar, siteOf, withQuery } from './address'

/** A redirect. It has either `to`, which is a path or a full URL, or the id of a `record`. */
export type Rule = { key: string; to?: string; record?: string; isTemporary: boolean }

/** Everything that says where an address leads. */
export type AddressBook = {
  site: string
  /** The paths that have a page. */
  pages: Set<string>
  /** The pages that visitors may be led to unasked, so no unlisted one. */
  listed: string[]
  /** The path of each listed record, by its id. */
  records: Map<string, string>
  /** Where the page that had an old path is now. */
  moved: Map<string, string>
  /** Where a legal path leads while it has no text. A redirect can form a loop with this too. */
  standIns: Map<string, string>
  rules: Map<string, Rule>
  folders: Set<string>
  /** Each beginning of a key with a query, so that a request is matched without a search. */
  beginnings: Set<string>
}

/** An index has a page only while it has records, so until then its paths can be redirected. */
const isInIndex = (path: string) =>
  Object.values(indexPages).some(
    (index) => path !== index.feed && `${path}/`.startsWith(`${index.path}/`),
  )

/** Whether no redirect can start at this path, whatever its query. */
export const isOutOfReach = (path: string) =>
  isReservedPath(path) && !(path in fixedPages) && !isInIndex(path)

export function addRule(book: AddressBook, rule: Rule) {
  book.rules.set(rule.key, rule)
  if (endsInStar(rule.key)) book.folders.add(rule.key)
  const [path = '', ...query] = rule.key.split('?')
  const parameters = query.length ? query.join('?').split('&') : []
  for (let length = 1; length <= parameters.length; length++)
    book.beginnings.add(withQuery(path, parameters.slice(0, length)))
}

export function removeRule(book: AddressBook, key: string) {
  book.rules.delete(key)
  book.folders.delete(key)
}

export function addressBook(siteUrl: string, all: ListedPage[], rules: Rule[]): AddressBook {
  const live = all.filter(({ path, isOldPath }) => !isOldPath && isPublicPage(path))
  const listed = live.filter(({ isLandingPage }) => isLandingPage)
  const records = new Map(listed.flatMap(({ record, path }) => (record ? [[record.id, path]] : [])))
  const book: AddressBook = {
    site: siteOf(siteUrl),
    pages: new Set(live.map(({ path }) => path)),
    listed: listed.map(({ path }) => path),
    records,
    moved: new Map(all.flatMap(({ path, movedTo }) => (movedTo ? [[path, movedTo]] : []))),
    standIns: new Map(all.flatMap(({ path, standIn }) => (standIn ? [[path, standIn]] : []))),
    rules: new Map(),
    folders: new Set(),
    beginnings: new Set(),
  }
  for (const rule of rules) addRule(book, rule)
  return book
}
