import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { count } from '@/lib/base/words'
import { MEANINGS } from './meanings'
import { hasWrites } from './plan'
import { readList, type ListOptions } from './read-list'
import type { ImportPreview, ImportReport, PreviewRow } from './report'
import { planBatch, storeBatch } from './store-batch'

export type Upload = ListOptions & { bytes: Buffer; optedIn: boolean; preview: boolean }

// A visitor's signup waits while a batch with their address is written, so batches are small.
const BATCH = 500
const PREVIEW_ROWS = 10

/**
 * Reads the whole file before the first write. If a write fails, importing the file again finishes
 * the job.
 */
export async function importSubscribers(
  req: PayloadRequest,
  { bytes, optedIn, preview, ...options }: Upload,
): Promise<ImportReport | ImportPreview> {
  const { columns, entries, skipped, notes, questions, format } = await readList(bytes, options)
  const stated = options.optedOut ? 'opted out' : optedIn ? 'opted in' : 'not opted in'
  const chosen = Object.entries(options.columns ?? {}).map(
    ([column, { as }]) => `, column ${column} taken as “${MEANINGS[as]}”`,
  )
  if (!preview) {
    // The audit entry comes first, so that an import that stops midway is recorded too.
    await audit(req, {
      action: 'import',
      summary: `Subscriber file with ${count(entries.length, 'address', 'addresses')}, stated as ${stated}${chosen.join('')}`,
    })
  }

  const report: ImportReport = {
    added: 0,
    updated: 0,
    unchanged: 0,
    optedOut: 0,
    skipped,
    notes,
    questions,
    format,
  }
  const firstRows: PreviewRow[] = []
  const handle = preview ? planBatch : storeBatch
  for (let start = 0; start < entries.length; start += BATCH) {
    for (const plan of await handle(req, entries.slice(start, start + BATCH), optedIn)) {
      const { row, email, details, tags } = plan.entry
      notes.push(...plan.notes.map((note) => ({ row, note })))
      if (plan.outcome === 'skipped') {
        skipped.push({ row, reason: plan.reason })
        if (hasWrites(plan)) report.optedOut++
      } else report[plan.outcome]++
      if (plan.status && firstRows.length < PREVIEW_ROWS)
        firstRows.push({ row, email, ...details, tags, status: plan.status })
    }
  }
  skipped.sort((a, b) => a.row - b.row)
  return preview ? { ...report, columns, firstRows } : report
}
