import { setImmediate as letOthersRun } from 'node:timers/promises'
import type { Payload, PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { loadLetterhead, type Letterhead } from '@/features/platform/papers/letterhead'
import { countedFilter } from '@/features/platform/trade-mode/rules'
import { invoicesIn } from '@/features/sales/invoices/export'
import { invoicePdf } from '@/features/sales/invoices/pdf'
import { fieldRefusal } from '@/lib/base/errors'
import type { Period } from '@/lib/base/period'
import { withCommas } from '@/lib/base/words'
import { modelOf, untypedCollection } from '@/lib/db/model'
import { writeWorkbook } from '@/lib/tables/write-workbook'
import { zipResponse, type ZippedFile } from '@/lib/tables/zip-response'
import type { Invoice } from '@/payload-types'
import { paidDuring } from './entries'
import { entryIds } from './entry-rows'
import { costAndMarginSheets, invoicesSheet, paymentsSheet, pdfName } from './sheets'

/** The workbook is built in memory, and each PDF is drawn anew. */
const LIMITS = { 'ledger entries': 10_000, invoices: 2000 }

/** Refuses a period that holds too much for one export. */
export async function checkExportSize(payload: Payload, period: Period) {
  const counts = {
    'ledger entries': await untypedCollection(payload, 'payments').countDocuments({
      ...paidDuring(period),
      ...countedFilter('payments'),
    }),
    invoices: await modelOf(payload, 'invoices').countDocuments({
      issueDate: { $gte: period.from, $lte: period.to },
      ...countedFilter('invoices'),
    }),
  }
  for (const name of ['ledger entries', 'invoices'] as const) {
    if (counts[name] <= LIMITS[name]) continue
    throw fieldRefusal(
      'to',
      `This period has ${withCommas(counts[name])} ${name}, and one export takes ${withCommas(LIMITS[name])}. Choose a shorter period.`,
    )
  }
  return { entries: counts['ledger entries'], invoices: counts.invoices }
}

async function* withPdfs(workbook: ZippedFile, invoices: Invoice[], letterhead: Letterhead) {
  yield workbook
  for (const invoice of invoices.filter(({ paper }) => paper)) {
    await letOthersRun()
    yield { name: pdfName(invoice), content: await invoicePdf(invoice, letterhead) }
  }
}

/** The accountant's zip. The workbook is made first, so that a failure there is still an error page. */
export async function exportBooks(req: PayloadRequest, period: Period) {
  const { payload } = req
  await checkExportSize(payload, period)
  const invoices: Invoice[] = []
  for await (const invoice of invoicesIn(payload, period)) invoices.push(invoice)
  const content = await writeWorkbook([
    await paymentsSheet(payload, await entryIds(payload, paidDuring(period))),
    await invoicesSheet(invoices),
    ...(await costAndMarginSheets(payload, period)),
  ])
  await audit(req, { action: 'export', summary: `The books from ${period.from} to ${period.to}` })
  const name = `books-${period.from}-to-${period.to}`
  const letterhead = await loadLetterhead(payload)
  return zipResponse(
    `${name}.zip`,
    withPdfs({ name: `${name}.xlsx`, content }, invoices, letterhead),
  )
}
