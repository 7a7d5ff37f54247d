import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { unzipSync } from 'fflate'
import { addRow, badFile, type Row } from './rows'

export type Sheet = { name: string; rows: Row[] }

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024
const MAX_PARTS = 2000
const MAX_SECONDS = 45
const READER = ['--max-old-space-size=512', 'src/lib/tables/workbook-process.mjs']

const tooLarge = () =>
  badFile('The workbook is too large once it is unpacked. Save the sheet that you need as CSV.')
const unreadable = () =>
  badFile(
    'This is a ZIP archive or a workbook that cannot be read. Unpack it, or open it in your spreadsheet program and save it as CSV.',
  )

/**
 * The unpacked size of each part, from the ZIP index. The reader never unpacks more than the index
 * states.
 */
function partSizes(bytes: Buffer) {
  const sizes: number[] = []
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        if (sizes.push(originalSize) > MAX_PARTS) throw new RangeError('Too many parts')
        return false
      },
    })
  } catch {
    throw unreadable()
  }
  return sizes
}

/**
 * The library blocks while it reads, and fills in every cell up to the last one, however distant
 * that is. So it runs in a child process with a memory limit and a timeout.
 */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  if (partSizes(bytes).reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_BYTES) throw tooLarge()
  const reader = spawn(process.execPath, READER, {
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: MAX_SECONDS * 1000,
  })
  const ended = once(reader, 'close')
  // A write fails if the reader exits early. That is ignored here, because its exit code reports
  // the failure.
  reader.stdin.on('error', () => undefined).end(bytes)
  const sheets: Sheet[] = []
  let rows: Row[] = []
  let length = 0
  try {
    for await (const line of createInterface({ input: reader.stdout })) {
      // Any number of cells may share one long text, so the output can be far larger than the file
      // and needs its own limit.
      if ((length += line.length) > MAX_UNPACKED_BYTES) throw tooLarge()
      if (reader.killed) break
      const read = JSON.parse(line) as Row | { sheet: string }
      if ('sheet' in read) sheets.push({ name: read.sheet, rows: (rows = []) })
      else addRow(rows, read.row, read.cells)
    }
    const [code, signal] = await ended
    if (code !== 0) throw signal ? tooLarge() : unreadable()
    return sheets
  } finally {
    reader.kill()
  }
}
