import {
  addressOf,
  afterHost,
  decode,
  endsInStar,
  keyOf,
  parameterKey,
  parameterName,
  parametersOf,
  siteOf,
  sortedKeys,
  withQuery,
  type Address,
} from './address'
import { isOutOfReach, type AddressBook } from './address-book'

type Step = {
  key: string
  to: string
  isTemporary?: boolean
  /** The parameters that chose this redirect. They were part of the old address, and are dropped. */
  used?: string[]
}

export type Destination = { location: string; isTemporary: boolean }

/** How many of a request's parameters count, so that a huge query costs little. */
const MAX_COMPARED = 30

/** A redirect to a record that visitors cannot see counts as none. */
function stepBy(book: AddressBook, key: string): Step | undefined {
  const rule = book.rules.get(key)
  const to = rule?.record ? book.records.get(rule.record) : rule?.to
  return to ? { key, to, isTemporary: rule?.isTemporary } : undefined
}

/** The redirect that names the most of the address's parameters, and no others. */
function stepByQuery(book: AddressBook, { path, parameters }: Address) {
  const matches: string[][] = [[]]
  for (const key of sortedKeys(parameters.slice(0, MAX_COMPARED))) {
    const longer = matches.map((each) => [...each, key])
    matches.push(...longer.filter((each) => book.beginnings.has(withQuery(path, each))))
  }
  for (const used of matches.slice(1).sort((a, b) => b.length - a.length)) {
    const step = stepBy(book, withQuery(path, used))
    if (step) return { ...step, used }
  }
}

function stepByFolder(book: AddressBook, { path, segments }: Address) {
  const folders = [...book.folders].filter((key) => `${path}/`.startsWith(key.slice(0, -1)))
  for (const key of folders.sort((a, b) => b.length - a.length)) {
    const step = stepBy(book, key)
    if (!step) continue
    const rest = segments.slice(key.split('/').length - 2).join('/')
    return endsInStar(step.to) ? { ...step, to: step.to.slice(0, -1) + rest } : step
  }
}

function stepFrom(book: AddressBook, address: Address): Step | undefined {
  const { path } = address
  if (isOutOfReach(path)) return undefined
  const byQuery = stepByQuery(book, address)
  if (byQuery) return byQuery
  const standIn = book.standIns.get(path)
  if (standIn) return { key: path, to: standIn, isTemporary: true }
  if (book.pages.has(path)) return undefined
  const moved = book.moved.get(path)
  return (
    (endsInStar(path) ? undefined : stepBy(book, path)) ??
    (moved ? { key: path, to: moved } : stepByFolder(book, address))
  )
}

/** The target's own parameters, and then those of the visitor's that it does not set itself. */
function joinQueries(own: string[], visitors: string[], used: string[] = []) {
  const names = own.map(parameterName)
  const isKept = (each: string) =>
    !used.includes(parameterKey(each)) && !names.includes(parameterName(each))
  return [...own, ...visitors.filter(isKept)]
}

/**
 * Follows every redirect from an address to the end, so that the visitor makes one hop, and never
 * arrives at an address that redirects again. Returns undefined if none applies.
 */
export function follow(
  book: AddressBook,
  start: Address,
  maxHops = Infinity,
): Destination | 'loop' | 'too far' | undefined {
  const seen = new Set<string>()
  let address = start
  let fragment = ''
  let isTemporary = false
  for (let step; (step = stepFrom(book, address));) {
    const visit = keyOf({ ...address, path: step.key })
    if (seen.has(visit)) return 'loop'
    if (seen.add(visit).size > maxHops) return 'too far'
    const isPath = step.to.startsWith('/')
    const url = new URL(isPath ? `http://site${step.to}` : step.to)
    const parameters = joinQueries(parametersOf(url), address.parameters, step.used)
    fragment = url.hash || fragment
    isTemporary ||= Boolean(step.isTemporary)
    if (!isPath && siteOf(step.to) !== book.site)
      return { location: withQuery(url.origin + url.pathname, parameters) + fragment, isTemporary }
    address = { ...addressOf(afterHost(url.href)), parameters }
  }
  const { path, segments, parameters } = address
  const isPage = book.pages.has(path)
  // A page also answers to its path in capitals, or with a stray space.
  const isMisspelt = isPage && decode(`/${segments.join('/')}`) !== path
  if (!seen.size && !isMisspelt) return undefined
  const location = withQuery(isPage ? path : `/${segments.join('/')}`, parameters) + fragment
  return { location, isTemporary }
}

/** Where a visitor is sent. Redirects that have come to form a loop count as none. */
export function destinationOf(book: AddressBook, address: Address) {
  const found = follow(book, address)
  return typeof found === 'object' ? found : undefined
}
