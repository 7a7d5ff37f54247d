import type { PayloadRequest } from 'payload'
import { audit } from '@/features/audit/record'
import { count } from '@/lib/words'
import { readList } from './read-list'
import type { ImportPreview, ImportReport, PreviewRow } from './report'
import { planBatch, storeBatch } from './store-batch'

export type Upload = { bytes: Buffer; optedIn: boolean; preview: boolean }

// Small enough that a visitor's signup, which waits for a batch with their address, hardly notices.
const BATCH = 500
const PREVIEW_ROWS = 10

/** The whole file is read before the first write. If a write fails, importing again finishes the job. */
export async function importSubscribers(
  req: PayloadRequest,
  { bytes, optedIn, preview }: Upload,
): Promise<ImportReport | ImportPreview> {
  const { columns, entries, skipped, notes } = await readList(bytes)
  if (!preview) {
    // First, so that an import which stops midway is on record too.
    await audit(req, {
      action: 'import',
      summary: `Subscriber file with ${count(entries.length, 'address', 'addresses')}, stated as ${optedIn ? 'opted in' : 'not opted in'}`,
    })
  }

  const report: ImportReport = { added: 0, updated: 0, unchanged: 0, skipped, notes }
  const firstRows: PreviewRow[] = []
  const handle = preview ? planBatch : storeBatch
  for (let start = 0; start < entries.length; start += BATCH) {
    for (const plan of await handle(req, entries.slice(start, start + BATCH), optedIn)) {
      const { row, email, details } = plan.entry
      notes.push(...plan.notes.map((note) => ({ row, note })))
      if (plan.outcome === 'skipped') {
        skipped.push({ row, reason: plan.reason })
        continue
      }
      report[plan.outcome]++
      if (firstRows.length < PREVIEW_ROWS)
        firstRows.push({ row, email, ...details, status: plan.status })
    }
  }
  skipped.sort((a, b) => a.row - b.row)
  return preview ? { ...report, columns, firstRows } : report
}
