import type { Format, Note, Skipped } from '@/lib/tables/format'
import type { Meaning } from './meanings'

/**
 * Something that may record an opt-out. Its rows stay unconfirmed until staff say what it means.
 */
export type Question = {
  about: 'column' | 'title' | 'sheet'
  column?: string
  text: string
  rows: number[]
}

/** What an import did or, in a preview, would do. Each address counts once. */
export type ImportReport = {
  added: number
  updated: number
  unchanged: number
  /** How many opt-outs were stored. Their rows are also listed in `skipped`. */
  optedOut: number
  skipped: Skipped[]
  /** Values that were left out of a row, or that staff should check. */
  notes: Note[]
  questions: Question[]
  format: Format
}

export type PreviewRow = {
  row: number
  email: string
  name?: string
  city?: string
  country?: string
  tags?: string[]
  status: 'pending' | 'confirmed' | 'unsubscribed'
}

export type PreviewColumn = {
  column: string
  heading: string
  takenAs: string | null
  meaning: Meaning
  examples: string[]
  /** The column's values, from which staff choose those that mean "opted out". */
  answers: { answer: string; optedOut: boolean }[]
}

export type ImportPreview = ImportReport & { columns: PreviewColumn[]; firstRows: PreviewRow[] }

export const STATUSES = {
  pending: 'Awaiting confirmation',
  confirmed: 'Confirmed',
  unsubscribed: 'Unsubscribed',
}
