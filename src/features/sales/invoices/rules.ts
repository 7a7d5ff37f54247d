import {
  linesOf,
  notesOf,
  totalCents,
  type HasLines,
  type Line,
} from '@/features/sales/statement/lines'
import { statementOf, type Account } from '@/features/sales/statement/statement'
import { formatEuros, sumOf } from '@/lib/base/money'
import type { Invoice } from '@/payload-types'

export type InvoiceLine = { label: string; amountCents: number }

export type Issued = Pick<
  Invoice,
  'number' | 'totalCents' | 'holder' | 'lineCount' | 'isCancellation' | 'lines'
>

/** A document to issue. `follows` is the invoice that it refers to, and what has followed that. */
export type Planned<Doc> = {
  lines: InvoiceLine[]
  follows: Doc[]
  isCancellation?: true
}

export const invoiceLinesOf = ({ lines }: Pick<Invoice, 'lines'>) => (lines ?? []) as InvoiceLine[]

export const invoicedCents = (docs: Pick<Invoice, 'totalCents'>[]) =>
  docs.reduce((sum, { totalCents }) => sum + totalCents, 0)

/** A holder's invoice and all that refers to it, unless it has been cancelled for a new one. */
export function standingFor<Doc extends Issued>(docs: Doc[], holder: number) {
  const theirs = docs.filter((doc) => doc.holder === holder)
  return theirs.slice(theirs.findLastIndex(({ isCancellation }) => isCancellation) + 1)
}

/** The VAT in a price that includes it. A credit is rounded like the same amount charged. */
export const vatIn = (cents: number, percent: number) =>
  cents - Math.sign(cents) * Math.round((Math.abs(cents) * 100) / (100 + percent))

function summarise(label: string, lines: Line[]): InvoiceLine[] {
  const amountCents = sumOf(lines)
  const each = Math.abs(lines[0]?.amountCents ?? 0)
  const isOnePrice = lines.every((line) => Math.abs(line.amountCents) === each)
  const count = Math.abs(amountCents) / each
  const counted = isOnePrice && count > 1 ? `${label}, ${count} × ${formatEuros(each)}` : label
  return amountCents ? [{ label: counted, amountCents }] : []
}

/** What a booking's lines have added since it had `count` of them. */
function linesSince(booking: HasLines, count: number) {
  const notes = notesOf(booking)
  const byLabel = new Map<string, Line[]>()
  for (const line of linesOf(booking).slice(count)) {
    const label = notes[line.id] ?? notes[line.undoes ?? -1] ?? line.label
    byLabel.set(label, [...(byLabel.get(label) ?? []), line])
  }
  return [...byLabel].flatMap(([label, lines]) => summarise(label, lines))
}

/** After a restore, or with a credit that two holders share, the lines do not explain the amount. */
function linesOfChange(booking: HasLines, docs: Issued[], amountCents: number) {
  const lines = linesSince(booking, docs.at(-1)?.lineCount ?? 0)
  return sumOf(lines) === amountCents ? lines : [{ label: 'Change to the booking', amountCents }]
}

/**
 * The documents that bring a booking's invoices to the total of its statement. A credit goes to
 * whoever was invoiced: first to the present holder, then to those before.
 */
export function documentsDue<Doc extends Issued>(booking: Account, holder: number, docs: Doc[]) {
  let rest = totalCents(booking) - invoicedCents(docs)
  const planned: Planned<Doc>[] = []
  if (rest > 0) {
    const follows = standingFor(docs, holder)
    const isFirst = !follows.length && !invoicedCents(docs)
    const lines = isFirst ? statementOf(booking).lines : linesOfChange(booking, docs, rest)
    planned.push({ lines, follows })
  }
  for (let each = holder; each >= 0 && rest < 0; each--) {
    const follows = standingFor(docs, each)
    const cents = Math.max(rest, -invoicedCents(follows))
    // What staff have typed since a hand-over may be about the new holder.
    const source = each === holder ? booking : { lines: booking.lines }
    if (cents < 0) planned.push({ lines: linesOfChange(source, docs, cents), follows })
    rest -= Math.min(0, cents)
  }
  return planned
}

/** The credit note that takes back an invoice, and all that has followed it. */
export const cancellationOf = <Doc extends Issued>(follows: Doc[]): Planned<Doc> => ({
  lines: follows
    .flatMap(invoiceLinesOf)
    .map(({ label, amountCents }) => ({ label, amountCents: 0 - amountCents })),
  follows,
  isCancellation: true,
})
