import type { PayloadRequest } from 'payload'
import { inTransaction } from '@/lib/db/transaction'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { quote } from '@/lib/tables/cells'
import type { Format, FormatChoice, Note, Skipped } from '@/lib/tables/format'
import { forEachWithPauses } from '@/lib/tables/rows'
import type { AddressBook, Rule } from './address-book'
import { readList, type Entry } from './read-list'
import { tryRule, warningFor } from './rules'
import { lockAddressBook, readAddressBook, storeRules } from './store'
import { readSource, readTarget, siteNamedIn } from './typed'

type Wanted = Rule & { row: number; from: string; to: string }

export type ListReport = {
  format: Format
  added: number
  updated: number
  unchanged: number
  skipped: Skipped[]
  notes: Note[]
  /** The first of those that are added or updated. */
  firstRows: Pick<Wanted, 'row' | 'from' | 'to' | 'isTemporary'>[]
}

const FIRST_ROWS = 10

const isSame = (a: Rule | undefined, b: Rule) => a?.to === b.to && a?.isTemporary === b.isTemporary

function readEntry({ row, from, to, isTemporary }: Entry, ownSites: Set<string | undefined>) {
  if (!from && !to) return 'This row has no address.'
  if (!from || !to)
    return `${quote(from || to)} stands alone. A row needs an old and a new address, such as /old.html and /tours.`
  const source = readSource(from)
  if ('problem' in source) return `${quote(from)}: ${source.problem}`
  const target = readTarget(to, ownSites)
  if ('problem' in target) return `${quote(to)}: ${target.problem}`
  return { row, ...source, ...target, isTemporary }
}

/** Each old address once. Of two rows that disagree, the first counts. */
async function readEntries(book: AddressBook, entries: Entry[]) {
  // The old site's addresses are now this site's, so a link from it to itself is a path here.
  const ownSites = new Set([book.site, ...entries.map(({ from }) => siteNamedIn(from))])
  const wanted = new Map<string, Wanted>()
  const skipped: Skipped[] = []
  await forEachWithPauses(entries, (entry) => {
    const { row } = entry
    const read = readEntry(entry, ownSites)
    if (typeof read === 'string') return void skipped.push({ row, reason: read })
    const earlier = wanted.get(read.key)
    if (!earlier) return void wanted.set(read.key, read)
    const reason = isSame(earlier, read)
      ? `It repeats row ${earlier.row}.`
      : `Row ${earlier.row} already sends ${quote(read.from)} to ${quote(earlier.to)}.`
    skipped.push({ row, reason })
  })
  return { wanted: [...wanted.values()], skipped }
}

/** Works out what a list changes, by making its changes in `book`. */
export async function planList(book: AddressBook, entries: Entry[]) {
  const { wanted, skipped } = await readEntries(book, entries)
  const before = new Map(book.rules)
  const changed = wanted.filter((rule) => !isSame(before.get(rule.key), rule))
  const refused = new Map<Wanted, string>()
  const attempt = (rule: Wanted) => {
    const problem = tryRule(book, rule)?.problem
    if (problem) refused.set(rule, problem)
    else refused.delete(rule)
  }
  await forEachWithPauses(changed, attempt)
  // A later row may have changed the redirect that an earlier one would have formed a loop with.
  await forEachWithPauses([...refused.keys()], attempt)
  for (const [{ row }, reason] of refused) skipped.push({ row, reason })

  const rules = changed.filter((rule) => !refused.has(rule))
  const notes: Note[] = []
  await forEachWithPauses(rules, (rule) => {
    const { row, key, from } = rule
    const old = before.get(key)
    const warning = warningFor(book, rule)
    if (old) notes.push({ row, note: `Until now ${from} led to ${old.to ?? 'a chosen page'}.` })
    if (warning) notes.push({ row, note: `${warning}.` })
  })
  const updated = rules.filter(({ key }) => before.has(key)).length
  const report = {
    added: rules.length - updated,
    updated,
    unchanged: wanted.length - changed.length,
    skipped: skipped.sort((a, b) => a.row - b.row),
    notes,
    firstRows: rules
      .slice(0, FIRST_ROWS)
      .map(({ row, from, to, isTemporary }) => ({ row, from, to, isTemporary })),
  }
  return { rules, report }
}

/** Stores all of a list's redirects or none. A preview stores nothing. */
export async function importList(
  req: PayloadRequest,
  bytes: Buffer,
  { preview, ...choice }: FormatChoice & { preview: boolean },
): Promise<ListReport> {
  const { format, entries } = await readList(bytes, choice)
  if (preview)
    return { format, ...(await planList(await readAddressBook(req.payload), entries)).report }
  const report = await inTransaction(req, async () => {
    const plan = await planList(await lockAddressBook(req), entries)
    await storeRules(req, plan.rules)
    return plan.report
  })
  if (report.added || report.updated) raiseContentVersion()
  return { format, ...report }
}
