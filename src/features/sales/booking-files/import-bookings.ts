import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import type { Day } from '@/lib/base/day'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import type { Note } from '@/lib/tables/format'
import { daysOf } from './build-booking'
import { planImport, type Wanted } from './plan-import'
import { readFile, type FileOptions } from './read-file'
import type { ImportPreview, ImportReport, PreviewRow } from './report'
import { seatRows, storeRows } from './seat-rows'

export type Upload = FileOptions & { bytes: Buffer; preview: boolean; addSimilar?: boolean }

const PREVIEW_ROWS = 10

const byRow = (a: { row: number }, b: { row: number }) => a.row - b.row

function byDeparture(rows: Wanted[]) {
  const groups = new Map<string, Wanted[]>()
  for (const row of rows) {
    const group = groups.get(row.departure.id)
    if (group) group.push(row)
    else groups.set(row.departure.id, [row])
  }
  return groups
}

function noteOnUndated(added: Wanted[]): Note[] {
  const undated = added.filter(({ entry, paidCents }) => paidCents && !entry.paidOn)
  const note = `${count(undated.length, 'payment has', 'payments have')} no date, from this row on. The ledger gives the day of booking, or else today or the start of a past tour.`
  return undated.slice(0, 1).map(({ entry: { row } }) => ({ row, note }))
}

const previewRow = (
  { entry, departure, priceCents, paidCents }: Wanted,
  today: Day,
): PreviewRow => ({
  row: entry.row,
  name: entry.name,
  email: entry.email,
  departure: departure.name ?? '',
  travellers: entry.travellers,
  priceCents,
  paidCents,
  paidOn: paidCents ? daysOf(entry, today).paidOn : undefined,
})

/**
 * Reads the whole file before the first write. If a write fails, importing the file again finishes
 * the job.
 */
export async function importBookings(
  req: PayloadRequest,
  { bytes, preview, addSimilar, ...options }: Upload,
): Promise<ImportReport | ImportPreview> {
  const today = operatorDay()
  const file = await readFile(bytes, options, today)

  async function run() {
    const { wanted, skipped, notes, questions, ...plan } = await planImport(
      req,
      file,
      addSimilar,
      today,
    )
    const groups = byDeparture(wanted)
    // The audit entry comes first, so that an import that stops midway is recorded too.
    if (!preview)
      await audit(req, {
        action: 'import',
        summary: `Booking file with ${count(file.entries.length + file.unread.length, 'row')}, ${wanted.length} of them new, for ${count(groups.size, 'departure')}`,
      })

    let { unchanged } = plan
    const added: Wanted[] = []
    for (const [id, rows] of groups) {
      const result = await (preview ? seatRows(req, id, rows) : storeRows(req, id, rows, today))
      added.push(...result.seated)
      skipped.push(...result.skipped)
      unchanged += result.unchanged
    }
    added.sort((a, b) => byRow(a.entry, b.entry))

    const sum = (part: (row: Wanted) => number) => added.reduce((all, row) => all + part(row), 0)
    const report: ImportReport = {
      added: added.length,
      unchanged,
      skipped: skipped.sort(byRow),
      notes: [...file.notes, ...notes, ...noteOnUndated(added)].sort(byRow),
      questions,
      totals: {
        travellers: sum(({ entry }) => entry.travellers),
        priceCents: sum(({ priceCents }) => priceCents),
        paidCents: sum(({ paidCents }) => paidCents),
      },
      format: file.format,
    }
    const firstRows = added.slice(0, PREVIEW_ROWS).map((row) => previewRow(row, today))
    return preview ? { ...report, columns: file.columns, firstRows } : report
  }

  // A second import waits, so that it compares its rows with the bookings that this one adds.
  return preview ? run() : withLock('booking import', run)
}
