import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { audit } from '@/features/platform/audit/record'
import { claimFiles } from '@/features/platform/files/claim-files'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'
import { documentsWhere } from './queries'
import { MAX_DOCUMENTS, type newDocumentsSchema } from './schema'

type Input = z.output<typeof newDocumentsSchema>

/** A file that is there already is left alone, so a repeated call adds nothing. */
async function add(req: PayloadRequest, { for: owner, id, documents }: Input) {
  const files = await claimFiles(
    req,
    documents.map(({ file }) => file),
    'documents',
  )
  const present = await documentsWhere(req, { [owner]: { equals: id } })
  const added = files.filter((file) => !present.some(({ fileId }) => fileId === file.id))
  if (present.length + added.length > MAX_DOCUMENTS)
    throw fieldRefusal(
      'documents',
      `A ${owner} can have ${MAX_DOCUMENTS} documents. Remove some first.`,
    )
  for (const file of added) {
    const typed = documents.find((each) => each.file === file.id)?.title
    const title = typed || file.name.replace(/\.\w+$/, '')
    await req.payload.create({
      collection: 'documents',
      data: { title, file: file.id, [owner]: id },
      req,
    })
  }
  if (added.length) {
    const summary = `${count(added.length, 'document')} for a ${owner}`
    await audit(req, { action: 'add', summary, record: id })
  }
}

export async function addDocuments(req: PayloadRequest, input: Input) {
  const { for: owner, id, holder } = input
  await findOrRefuse(req, `${owner}s`, id)
  if (owner !== 'booking') return inTransaction(req, () => add(req, input))
  return withBooking(req, id, async (booking) => {
    if (booking.isErased) throw new Refusal(409, 'This booking has been erased.')
    if (holder !== undefined && holder !== formerHoldersOf(booking).length)
      throw new Refusal(
        409,
        'This booking has changed hands, so nothing was added. Reload the page to see whose it is.',
      )
    await add(req, input)
  })
}
