import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Payload } from 'payload'
import { papers } from '@/features/platform/brand/palette'
import { drawLogo, loadLetterhead, type Letterhead } from './letterhead'
import type { Block, Paper } from './paper'
import { newSheet, PAGE, type Cell, type Sheet, type Style } from './sheet'

const { text: INK, muted: MUTED, hairline: HAIRLINE, error: RED } = papers.light.page

const styles = {
  brand: { role: 'heading', size: 13, leading: 20, colour: INK },
  title: { role: 'heading', size: 28, leading: 32, colour: INK },
  subtitle: { role: 'text', size: 13, leading: 18, colour: MUTED },
  notice: { role: 'heading', size: 9.5, leading: 14, colour: RED },
  heading: { role: 'heading', size: 14, leading: 19, colour: INK },
  subheading: { role: 'heading', size: 10, leading: 14, colour: INK },
  text: { role: 'text', size: 10, leading: 14, colour: INK },
  note: { role: 'label', size: 8.5, leading: 12, colour: MUTED },
  label: { role: 'label', size: 8.5, leading: 14, colour: MUTED },
  figure: { role: 'label', size: 9.5, leading: 14, colour: INK },
  footer: { role: 'label', size: 7.5, leading: 10, colour: MUTED },
} satisfies Record<string, Style>

const GAP = 14
const LABEL_WIDTH = 124
const FIGURE_WIDTH = 96
const RULED = { ruleAbove: HAIRLINE, padding: 4 }

const cell = (text: string, style: Style, indent = 0, width = PAGE.width - indent): Cell => ({
  text,
  style,
  x: PAGE.left + indent,
  width,
})

function tableRow([first = '', ...figures]: string[], style: Style, firstStyle = style) {
  const firstWidth = PAGE.width - figures.length * FIGURE_WIDTH
  return [
    cell(first, firstStyle, 0, firstWidth),
    ...figures.map((text, index) => ({
      ...cell(text, style, firstWidth + index * FIGURE_WIDTH + GAP, FIGURE_WIDTH - GAP),
      isRight: true,
    })),
  ]
}

function drawTable(sheet: Sheet, { head, rows, strong }: Extract<Block, { type: 'table' }>) {
  const drawHeadings = () => head && sheet.row(tableRow(head, styles.label), { padding: 2 })
  sheet.keepRoom(60)
  sheet.underHead(drawHeadings, () => {
    for (const [index, texts] of rows.entries())
      if (index === strong)
        sheet.row(tableRow(texts, styles.subheading), { ...RULED, ruleAbove: INK })
      else sheet.row(tableRow(texts, styles.figure, styles.text), RULED)
  })
  sheet.space(8)
}

function drawBlock(sheet: Sheet, block: Block) {
  const { row, space, keepRoom } = sheet
  switch (block.type) {
    case 'heading':
    case 'subheading':
      space(block.type === 'heading' ? 16 : 4)
      // A heading is never the last thing on its page.
      keepRoom(100)
      row([cell(block.text, styles[block.type])])
      return space(block.type === 'heading' ? 6 : 2)
    case 'text':
    case 'note':
      row([cell(block.text, styles[block.type])])
      return space(6)
    case 'list':
      for (const [index, item] of block.items.entries())
        row([
          cell(block.isNumbered ? `${index + 1}.` : '–', styles.text, 0, 22),
          cell(item, styles.text, block.isNumbered ? 22 : GAP),
        ])
      return space(6)
    case 'facts':
      for (const [label, value] of block.rows)
        row(
          [cell(label, styles.label, 0, LABEL_WIDTH - GAP), cell(value, styles.text, LABEL_WIDTH)],
          RULED,
        )
      return space(8)
    case 'table':
      return drawTable(sheet, block)
    case 'parties': {
      const width = PAGE.width / block.parties.length
      const column = (text: string, style: Style, index: number) =>
        cell(text, style, index * width, width - GAP)
      const labels = block.parties.map(({ label }, index) => column(label, styles.label, index))
      row(labels, { ruleAbove: HAIRLINE, padding: 3 })
      row(block.parties.map(({ lines }, index) => column(lines.join('\n'), styles.text, index)))
      return space(16)
    }
  }
}

function drawHead({ doc, row, space }: Sheet, paper: Paper, letterhead: Letterhead) {
  const { brand, title, subtitle, notice } = paper
  const indent = drawLogo(doc, letterhead)
  // A logo can stand for today's name only, so a paper from under another name keeps that.
  const isNamed = letterhead.brand.showsName || letterhead.brand.name !== brand
  row([cell(isNamed ? brand : '', styles.brand, indent)])
  space(30)
  row([cell(title, styles.title)])
  row([cell(subtitle, styles.subtitle)])
  if (notice) row([cell(notice, styles.notice)], { padding: 6 })
  space(20)
}

/** The words are the paper's own, and the look is today's. The same two give the same file. */
export async function renderPdf(paper: Paper, letterhead: Letterhead): Promise<Buffer> {
  const { title, subtitle, brand, issuedAt, footer } = paper
  const sheet = newSheet(
    {
      Title: `${title}, ${subtitle}`,
      Author: brand,
      CreationDate: new Date(issuedAt),
    },
    letterhead.brand.pairing,
  )
  drawHead(sheet, paper, letterhead)
  for (const block of paper.blocks) {
    drawBlock(sheet, block)
    await yieldToEventLoop()
  }
  return sheet.finish((page, pages) => [
    cell(footer, styles.footer, 0, PAGE.width - 70),
    { ...cell(`Page ${page} of ${pages}`, styles.footer), isRight: true },
  ])
}

export const pdfResponse = async (payload: Payload, paper: Paper) =>
  new Response(new Uint8Array(await renderPdf(paper, await loadLetterhead(payload))), {
    headers: {
      'Content-Type': 'application/pdf',
      'Content-Disposition': `attachment; filename="${paper.fileName}"`,
    },
  })
