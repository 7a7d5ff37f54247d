// Reads a workbook from standard input, and prints a line of JSON for each sheet and filled row.
import { buffer } from 'node:stream/consumers'
import readWorkbook from 'read-excel-file/universal'

/**
 * Turns a cell into text. A date in a workbook has no time zone. Its time is stored as a fraction
 * of a day and may be slightly low, so it is rounded to the second.
 * @param {unknown} value
 */
function asText(value) {
  // With a fourth decimal, the number 483.333 cannot be taken for thousands.
  if (typeof value === 'number' && /\.\d{3}$/.test(String(value))) return `${value}0`
  if (!(value instanceof Date)) return String(value ?? '')
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? ''
  return moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ')
}

/** @param {unknown} line */
async function print(line) {
  if (!process.stdout.write(`${JSON.stringify(line)}\n`))
    await new Promise((resolve) => process.stdout.once('drain', resolve))
}

const file = new Blob([new Uint8Array(await buffer(process.stdin))])
for (const { sheet, data } of await readWorkbook(file)) {
  await print({ sheet })
  for (const [at, values] of data.entries()) {
    const width = values.findLastIndex((value) => value !== null) + 1
    if (width) await print({ row: at + 1, cells: values.slice(0, width).map(asText) })
  }
}
