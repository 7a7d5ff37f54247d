import type { Day } from '@/lib/base/day'
import type { Format, Note, Skipped } from '@/lib/tables/format'
import type { Meaning } from './meanings'

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** `about` names the option that answers it. Until then, its rows are skipped. */
export type Question = { about: 'dateOrder' | 'addSimilar'; text: string; rows: number[] }

export type PreviewColumn = {
  column: string
  heading: string
  meaning: Meaning
  examples: string[]
}

export type PreviewRow = {
  row: number
  name: string
  email?: string
  departure: string
  travellers: number
  priceCents: number
  paidCents: number
  paidOn?: Day
}

/** What an import did or, in a preview, would do. */
export type ImportReport = {
  added: number
  unchanged: number
  skipped: Skipped[]
  /** What was assumed, or what staff should check. */
  notes: Note[]
  questions: Question[]
  /** Of the added bookings. */
  totals: { travellers: number; priceCents: number; paidCents: number }
  format: Format
}

export type ImportPreview = ImportReport & { columns: PreviewColumn[]; firstRows: PreviewRow[] }
