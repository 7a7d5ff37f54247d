import type { Letterhead } from '@/features/platform/papers/letterhead'
import type { Paper } from '@/features/platform/papers/paper'
import { renderPdf } from '@/features/platform/papers/render-pdf'
import { Refusal } from '@/lib/base/errors'
import type { Invoice } from '@/payload-types'

export function paperOfInvoice({ paper, number }: Pick<Invoice, 'paper' | 'number'>) {
  if (paper) return paper as Paper
  throw new Refusal(410, `The retention time of ${number} is over, and its text is erased.`)
}

/** Check `invoice.paper` first: it is erased when the retention time is over. */
export const invoicePdf = (invoice: Pick<Invoice, 'paper' | 'number'>, letterhead: Letterhead) =>
  renderPdf(paperOfInvoice(invoice), letterhead)
