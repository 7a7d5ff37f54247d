import { buffer } from 'node:stream/consumers'
import { LineBreaker } from 'linebreak'
import PDFDocument from 'pdfkit'
import { fontIn, printable, runsOf, type Face } from '@/features/platform/brand/letters'
import type { PairingName } from '@/features/platform/brand/pairings'

export type Style = { role: Face['role']; size: number; colour: string; leading: number }

export type Cell = { text: string; style: Style; x: number; width: number; isRight?: boolean }

/** A4, in points. */
export const PAGE = { left: 56, width: 483, top: 56, bottom: 770, footer: 790 }

/** A PDF that is filled from the top down, and takes a new page when it needs one. */
export function newSheet(info: PDFKit.DocumentInfo, pairing: PairingName) {
  const doc = new PDFDocument({ size: 'A4', margin: 0, bufferPages: true, lang: 'en', info })
  let y = PAGE.top
  let onNewPage: (() => void) | undefined

  const faceOf = ({ role }: Style): Face => ({ pairing, role })

  const withFont = (file: string, { size }: Style) =>
    doc.font(fontIn(file) as unknown as Buffer, file).fontSize(size)

  const widthOf = (text: string, style: Style) =>
    runsOf(text, faceOf(style)).reduce(
      (sum, run) => sum + withFont(run.file, style).widthOfString(run.text),
      0,
    )

  function linesOf({ text, style, width }: Cell) {
    const lines: string[] = []
    for (const paragraph of printable(text, faceOf(style)).trim().split('\n')) {
      let line = ''
      let used = 0
      for (const { substring: word } of new LineBreaker(paragraph)) {
        for (const part of widthOf(word, style) > width ? word : [word]) {
          const partWidth = widthOf(part, style)
          if (line && used + partWidth > width) {
            lines.push(line.trimEnd())
            line = ''
            used = 0
          }
          line += part
          used += partWidth
        }
      }
      lines.push(line.trimEnd())
    }
    return lines
  }

  function drawLine(line: string, { style, x, width, isRight }: Cell, baseline: number) {
    let at = isRight ? x + width - widthOf(line, style) : x
    for (const { file, text } of runsOf(line, faceOf(style))) {
      const options = { lineBreak: false, baseline: 'alphabetic' } as const
      withFont(file, style).fillColor(style.colour).text(text, at, baseline, options)
      at += doc.widthOfString(text)
    }
  }

  function keepRoom(height: number) {
    if (y + height <= PAGE.bottom) return
    doc.addPage()
    y = PAGE.top
    onNewPage?.()
  }

  const rule = (colour: string) =>
    doc
      .moveTo(PAGE.left, y)
      .lineTo(PAGE.left + PAGE.width, y)
      .lineWidth(0.5)
      .stroke(colour)

  /** Sets cells side by side. Up to five lines stay on one page, and more may run over. */
  function row(cells: Cell[], { ruleAbove = '', padding = 0 } = {}) {
    const columns = cells.map(linesOf)
    const leading = Math.max(...cells.map(({ style }) => style.leading))
    const count = Math.max(...columns.map(({ length }) => length))
    keepRoom(Math.min(count, 5) * leading + 2 * padding)
    if (ruleAbove) rule(ruleAbove)
    y += padding
    for (let index = 0; index < count; index++) {
      keepRoom(leading)
      cells.forEach((cell, at) => drawLine(columns[at]?.[index] ?? '', cell, y + leading * 0.74))
      y += leading
    }
    y += padding
  }

  /** Draws `head` now, and again on each page that `body` runs on to. */
  function underHead(head: () => void, body: () => void) {
    head()
    onNewPage = head
    body()
    onNewPage = undefined
  }

  /** Adds each page's footer, of two lines at most, and returns the file. */
  function finish(footer: (page: number, pages: number) => Cell[]) {
    const { count } = doc.bufferedPageRange()
    for (let page = 0; page < count; page++) {
      doc.switchToPage(page)
      for (const cell of footer(page + 1, count))
        for (const [index, line] of linesOf(cell).slice(0, 2).entries())
          drawLine(line, cell, PAGE.footer + (index + 1) * cell.style.leading)
    }
    doc.end()
    return buffer(doc)
  }

  return { doc, row, keepRoom, underHead, finish, space: (height: number) => void (y += height) }
}

export type Sheet = ReturnType<typeof newSheet>
