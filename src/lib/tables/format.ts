export const MAX_FILE_BYTES = 20 * 1024 * 1024
export const TOO_LARGE = 'The file is larger than 20 MB. Split it into smaller files.'

/** The encodings that spreadsheet programs save text in. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16, big-endian',
  ascii: 'ASCII',
  'windows-1252': 'Western European (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  macintosh: 'Western European (Mac)',
  cp850: 'Western European (DOS)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese, simplified (GB18030)',
  big5: 'Chinese, traditional (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
}
export type Encoding = keyof typeof ENCODINGS

export const SEPARATORS = { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab', '|': 'Pipe' }

/** What the user may choose about how a file is read. */
export type FormatChoice = { encoding?: Encoding; separator?: string; sheet?: string }

export type CsvFormat = {
  kind: 'csv'
  encoding: Encoding
  encodingIsGuess: boolean
  separator: string
  separatorIsGuess: boolean
}

/** How a file was read. */
export type Format = CsvFormat | { kind: 'xlsx'; sheet: string; sheets: string[] }

export type Skipped = { row: number; reason: string }
export type Note = { row: number; note: string }
