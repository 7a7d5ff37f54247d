export const MAX_FILE_BYTES = 20 * 1024 * 1024
export const TOO_LARGE = 'The file is larger than 20 MB. Split it into smaller files.'

export type Skipped = { row: number; reason: string }
export type Note = { row: number; note: string }

/** What an import did or, in a preview, would do. Each address counts once. */
export type ImportReport = {
  added: number
  updated: number
  unchanged: number
  skipped: Skipped[]
  /** What was left out of a row, or needs a look. */
  notes: Note[]
}

export type PreviewRow = {
  row: number
  email: string
  name?: string
  city?: string
  country?: string
  status: 'pending' | 'confirmed'
}

export type ImportPreview = ImportReport & {
  columns: { column: string; heading: string; takenAs: string | null }[]
  firstRows: PreviewRow[]
}
