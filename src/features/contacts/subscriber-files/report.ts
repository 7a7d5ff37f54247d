import type { Format } from '@/lib/tables/format'
import type { Meaning } from './meanings'

export type Skipped = { row: number; reason: string }
export type Note = { row: number; note: string }

/** Something that may record an opt-out, and keeps its rows unconfirmed until staff explain it. */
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
  /** The opt-outs that were stored. Their rows are among the skipped ones. */
  optedOut: number
  skipped: Skipped[]
  /** What was left out of a row, or needs a look. */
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
  /** What staff can choose from, to say which answers mean "opted out". */
  answers: { answer: string; optedOut: boolean }[]
}

export type ImportPreview = ImportReport & { columns: PreviewColumn[]; firstRows: PreviewRow[] }

export const STATUSES = {
  pending: 'Awaiting confirmation',
  confirmed: 'Confirmed',
  unsubscribed: 'Unsubscribed',
}
