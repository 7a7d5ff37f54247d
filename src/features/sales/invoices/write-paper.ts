import { sellerLines } from '@/features/platform/company/company'
import { factsBlock, under, type Block, type Paper } from '@/features/platform/papers/paper'
import type { Rows } from '@/features/sales/statement/rows'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { trialNotice } from '@/lib/base/trial-notice'
import type { Invoice, Site } from '@/payload-types'
import { titleOf } from './labels'
import { invoiceLinesOf, vatIn } from './rules'

export type Draft = Omit<Invoice, 'id' | 'createdAt' | 'updatedAt' | 'paper'>

type Context = {
  site: Site
  issuedAt: Date
  original?: Pick<Invoice, 'number' | 'issueDate' | 'kind' | 'isProForma'>
  /** What is paid and due, and how to pay it. */
  payment: { paid: Rows; bank: Rows }
  note?: string | null
}

const PRO_FORMA = 'Pro forma: this is not a tax document.'

const withCents = (cents: number) => formatEuros(cents) + (cents % 100 ? '' : '.00')

/** A line can differ by a cent from its own rounding, so that the column adds up. */
function netAmounts({ taxCents, vatPercent, ...draft }: Draft) {
  const lines = invoiceLinesOf(draft)
  const taxes = lines.map(({ amountCents }) => vatIn(amountCents, vatPercent ?? 0))
  const rest = taxCents - taxes.reduce((sum, tax) => sum + tax, 0)
  return lines.map(
    ({ amountCents }, index) => amountCents - (taxes[index] ?? 0) - (index ? 0 : rest),
  )
}

function amountsTable(draft: Draft): Block {
  const { totalCents, taxCents, tax, vatPercent } = draft
  const lines = invoiceLinesOf(draft)
  const total = draft.kind === 'invoice' ? 'Total' : 'Total credited'
  if (tax !== 'vat') {
    const rows = lines.map(({ label, amountCents }) => [label, withCents(amountCents)])
    return {
      type: 'table',
      head: ['Description', 'Amount'],
      rows: [...rows, [total, withCents(totalCents)]],
      strong: rows.length,
    }
  }
  const nets = netAmounts(draft)
  const row = (label: string, net: number, gross: number) => [
    label,
    ...[net, gross - net, gross].map(withCents),
  ]
  return {
    type: 'table',
    head: ['Description', 'Without VAT', `VAT at ${vatPercent}%`, 'Amount'],
    rows: [
      ...lines.map(({ label, amountCents }, index) => row(label, nets[index] ?? 0, amountCents)),
      row(total, totalCents - taxCents, totalCents),
    ],
    strong: lines.length,
  }
}

const texts = (type: 'text' | 'note', text: string | null | undefined): Block[] =>
  text ? [{ type, text }] : []

export function writeInvoice(draft: Draft, context: Context): Paper {
  const { site, original, payment } = context
  const { name, address, country, taxId, reference } = draft.billing ?? {}
  const seller = sellerLines(site)
  const buyer = [name, address, country, taxId && `VAT or tax number: ${taxId}`]
  const title = titleOf(draft)
  const notices = [trialNotice(draft.mode), draft.isProForma && PRO_FORMA].filter(Boolean)
  return {
    fileName: `${draft.kind}-${draft.number}.pdf`,
    brand: site.name,
    title,
    subtitle: `No. ${draft.number} · ${formatDay(draft.issueDate)}`,
    notice: notices.join('\n') || undefined,
    footer: `${seller[0]} · ${title} ${draft.number}`,
    issuedAt: context.issuedAt.toISOString(),
    blocks: [
      {
        type: 'parties',
        parties: [
          { label: 'From', lines: seller },
          { label: 'To', lines: buyer.flatMap((line) => line || []) },
        ],
      },
      ...factsBlock([
        [
          draft.isCancellation ? 'Cancels' : 'Refers to',
          original && `${titleOf(original)} ${original.number} of ${formatDay(original.issueDate)}`,
        ],
        ['Service', draft.service],
        ['Booking', draft.bookingReference],
        ['Your reference', reference],
      ]),
      amountsTable(draft),
      ...texts('text', draft.taxNote),
      ...under(
        'Paid and due on the day of issue',
        payment.paid.length ? [{ type: 'table', rows: payment.paid }] : [],
        'subheading',
      ),
      ...under('To pay by bank transfer', factsBlock(payment.bank), 'subheading'),
      ...texts('note', context.note),
    ],
  }
}
