import type { PayloadRequest } from 'payload'
import { pdfResponse } from '@/features/platform/papers/render-pdf'
import { contractsOfHolder, paperOfContract } from '@/features/sales/contracts/queries'
import { paperOfInvoice } from '@/features/sales/invoices/pdf'
import { invoicesOfHolder } from '@/features/sales/invoices/queries'
import { Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Booking } from '@/payload-types'

/** The PDF of one of the link holder's own contracts or invoices. */
export async function ownPaper(req: PayloadRequest, booking: Booking) {
  const isAsked = ({ id }: { id: string }) => id === req.searchParams.get('id')
  const contract = (await contractsOfHolder(req, booking)).find(isAsked)
  if (contract)
    return pdfResponse(
      req.payload,
      paperOfContract(await findOrRefuse(req, 'contracts', contract.id)),
    )
  const invoice = (await invoicesOfHolder(req, booking)).find(isAsked)
  if (invoice) return pdfResponse(req.payload, paperOfInvoice(invoice))
  throw new Refusal(404, 'This booking has no such paper.')
}
