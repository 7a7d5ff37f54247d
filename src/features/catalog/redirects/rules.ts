import { withCommas } from '@/lib/base/words'
import { addressOf, endsInStar } from './address'
import { addRule, isOutOfReach, removeRule, type AddressBook, type Rule } from './address-book'
import { follow } from './follow'
import { MAX_FOLDERS, MAX_HOPS, MAX_REDIRECTS } from './limits'

export type RuleProblem = { field: 'from' | 'to'; problem: string }

/** Keeps the check quick. A loop that it misses is left unused, as any later one is. */
const MAX_SUSPECTS = 200

/** An address that this redirect answers for. */
const exampleOf = (key: string) => addressOf(endsInStar(key) ? `${key.slice(0, -1)}~` : key)

function sourceProblem(book: AddressBook, key: string) {
  const { path, parameters } = exampleOf(key)
  if (isOutOfReach(path)) return `The site itself uses ${key}.`
  if (!parameters.length && book.pages.has(path))
    return `The site has a page at ${path}. Move or unpublish the page first.`
  if (book.rules.has(key)) return undefined
  if (book.rules.size >= MAX_REDIRECTS)
    return `The site can have up to ${withCommas(MAX_REDIRECTS)} redirects.`
  if (endsInStar(key) && book.folders.size >= MAX_FOLDERS)
    return `Up to ${MAX_FOLDERS} redirects can be for a whole folder.`
}

/** A star in the target can close a loop for just one address of the folder. These might. */
function suspectsOf(book: AddressBook, { key, to = '' }: Rule) {
  if (!endsInStar(to) || !to.startsWith('/')) return []
  const folder = addressOf(to).path.slice(0, -1)
  return [...book.rules.values()]
    .filter((each) => each.key.startsWith(folder) && each.to && !book.pages.has(each.to))
    .slice(0, MAX_SUSPECTS)
    .map((each) => key.slice(0, -1) + each.key.slice(folder.length))
}

function chainProblem(book: AddressBook, rule: Rule) {
  for (const start of [rule.key, ...suspectsOf(book, rule)]) {
    const found = follow(book, exampleOf(start), MAX_HOPS)
    if (found === 'loop') return `This would send visitors round in a circle from ${start}.`
    if (found === 'too far')
      return `This leads through more than ${MAX_HOPS} redirects. Give the last address instead.`
  }
}

/** Puts a redirect into the book, in place of any from the same address, unless it has a problem. */
export function tryRule(book: AddressBook, rule: Rule): RuleProblem | undefined {
  const inSource = sourceProblem(book, rule.key)
  if (inSource) return { field: 'from', problem: inSource }
  if (endsInStar(rule.to ?? '') && !endsInStar(rule.key))
    return { field: 'to', problem: 'The new address can end in /* only if the old one does.' }
  const before = book.rules.get(rule.key)
  addRule(book, rule)
  const problem = chainProblem(book, rule)
  if (!problem) return undefined
  if (before) addRule(book, before)
  else removeRule(book, rule.key)
  return { field: 'to', problem }
}

/** Why a stored redirect brings nobody to a page at the moment, if it does not. */
export function warningFor(book: AddressBook, { key, to, record }: Rule) {
  if (book.pages.has(key)) return 'Not in use: a page now has the old address'
  if (record && !book.records.has(record)) return 'Not in use: its page is not public'
  if (!record && !to) return 'Not in use: it has no new address'
  const found = follow(book, exampleOf(key), MAX_HOPS)
  if (found === 'loop') return 'Not in use: it leads round in a circle'
  if (typeof found !== 'object' || !found.location.startsWith('/') || endsInStar(to ?? '')) return
  const { path } = addressOf(found.location)
  if (!book.pages.has(path) && !isOutOfReach(path)) return `No page is at ${path} yet`
}
