import { isUtf8 } from 'node:buffer'
import { Refusal } from './errors'

export const badFile = (message: string) => new Refusal(400, message, { fields: { file: message } })

const SAVE_AS_CSV = 'Open it in your spreadsheet program and save it as CSV.'
const ZIP_OR_OLD_EXCEL = /^(504b0304|d0cf11e0)/
const OTHER_DOCUMENT =
  /^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table)[\s>]|BEGIN:VCARD|\[?\s*\{\s*")/i
const CONTROL = /[^\P{Cc}\s]/gu
const SAMPLE = 4096

/** Without a byte-order mark, UTF-16 shows in the zero byte beside each Latin letter. */
function utf16Order(bytes: Buffer) {
  const mark = bytes.toString('hex', 0, 2)
  if (mark === 'fffe') return 'utf-16le'
  if (mark === 'feff') return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE)
  const zeros = (side: number) => sample.filter((byte, at) => !byte && at % 2 === side).length
  if (zeros(1) > sample.length / 4) return 'utf-16le'
  return zeros(0) > sample.length / 4 ? 'utf-16be' : undefined
}

function decode(bytes: Buffer) {
  const order = utf16Order(bytes)
  if (order) return new TextDecoder(order).decode(bytes)
  if (isUtf8(bytes)) return bytes.toString()
  const windows = new TextDecoder('windows-1252')
  // Line by line, because lists are often pasted together from files of both kinds.
  return bytes.toString('latin1').replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const part = Buffer.from(rest, 'latin1')
    // Unless it streams, Node 20 reads this encoding as Latin-1 and loses Š, € and ’.
    return isUtf8(part) ? part.toString() : windows.decode(part, { stream: true })
  })
}

/** The text of an uploaded table in UTF-8, UTF-16 or Windows-1252. Anything else is refused. */
export function csvText(bytes: Buffer): string {
  if (ZIP_OR_OLD_EXCEL.test(bytes.toString('hex', 0, 4)))
    throw badFile(`This is a workbook or a ZIP archive, not a CSV file. ${SAVE_AS_CSV}`)
  const text = decode(bytes).replace(/^\uFEFF+/, '')
  const sample = text.slice(0, SAMPLE)
  const controls = sample.match(CONTROL)?.length ?? 0
  if (controls > Math.max(2, sample.length / 50) || OTHER_DOCUMENT.test(sample))
    throw badFile(`This is not a CSV file. ${SAVE_AS_CSV}`)
  // DOS programs end a file with Ctrl-Z.
  return text.replaceAll('\x1a', '').trimEnd()
}
