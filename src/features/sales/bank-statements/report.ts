import type { Question } from '@/features/sales/booking-files/report'
import type { Day } from '@/lib/base/day'
import type { Format, Note, Skipped } from '@/lib/tables/format'
import type { Column } from './meanings'

export const MAX_ROWS = 10_000
export const MAX_CONFIRMED = 500

export type BookingSummary = {
  id: string
  reference: string
  name: string
  departure: string
  state: string
  dueCents: number
}

/** Money that came in, and what would be done with it. */
export type PreviewLine = {
  row: number
  day: Day
  amountCents: number
  payer: string
  text: string
  /**
   * - `matched`: its reference and its amount fit a booking, so it starts ticked.
   * - `check`: it has a booking, and `reason` says why it is not ticked.
   * - `maybe-recorded`: the ledger has an entry that may be this transfer.
   * - `no-booking`: staff must choose one.
   * - `recorded`: the ledger has it, and it cannot be confirmed.
   */
  state: 'matched' | 'check' | 'maybe-recorded' | 'no-booking' | 'recorded'
  reason: string
  hasReference: boolean
  booking?: BookingSummary
  /** Send it back to confirm the line. Only a line that can be confirmed has it. */
  shown?: string
}

export type StatementPreview = {
  lines: PreviewLine[]
  /** How many rows are money going out. Nothing else is told of them. */
  outgoing: number
  skipped: Skipped[]
  notes: Note[]
  questions: Question[]
  columns: Column[]
  format: Format
}

export type LineResult = Pick<PreviewLine, 'row' | 'booking'> & {
  outcome: 'recorded' | 'already-recorded' | 'not-recorded'
  message: string
  amountCents?: number
  needsAttention?: boolean
}

export type StatementResult = { results: LineResult[] }
