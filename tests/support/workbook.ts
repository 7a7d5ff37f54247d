import { strToU8, zipSync } from 'fflate'

type Cell = string | number | boolean | Date | null

const XMLNS = 'http://schemas.openxmlformats.org'
const DAYS_BEFORE_1970 = 25_569

function cellXml(cell: Cell, place: string) {
  if (cell === null) return ''
  if (cell instanceof Date)
    return `<c r="${place}" s="1"><v>${+cell / 86_400_000 + DAYS_BEFORE_1970}</v></c>`
  if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`
  return `<c r="${place}"${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`
}

const rowsXml = (rows: Cell[][]) =>
  rows
    .map((cells, row) => {
      const xml = cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1)))
      return `<row r="${row + 1}">${xml.join('')}</row>`
    })
    .join('')

/** Builds an .xlsx file. Each sheet is given as rows or as raw XML. */
export function workbook(sheets: Record<string, Cell[][] | string>) {
  const names = Object.keys(sheets)
  const each = (xml: (name: string, id: number) => string) =>
    names.map((name, at) => xml(name, at + 1)).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${XMLNS}/officeDocument/2006/relationships"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${XMLNS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
  }
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }))
}
