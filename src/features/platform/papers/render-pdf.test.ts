import { extractText, getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { brandOf, SAMPLE_SETTINGS } from '@/features/platform/brand/brand'
import { pairings } from '@/features/platform/brand/pairings'
import { textOfPdf } from '../../../../tests/support/pdf'
import type { Block, Paper } from './paper'
import { renderPdf as renderWith } from './render-pdf'

const renderPdf = (paper: Paper, settings = {}, name = paper.brand) =>
  renderWith(paper, { brand: brandOf(name, { ...SAMPLE_SETTINGS, ...settings }) })

const paperWith = (...blocks: Block[]): Paper => ({
  fileName: 'paper.pdf',
  brand: 'Test Tours',
  title: 'Invoice',
  subtitle: 'No. 1',
  footer: 'Test Tours',
  issuedAt: '2027-03-01T10:00:00.000Z',
  blocks,
})

const inEachFace = (text: string): Block[] => [
  { type: 'heading', text },
  { type: 'text', text },
  { type: 'note', text },
]

test.each([
  'Łucja Żółć-Şahin',
  'Nguyễn Thị Hương',
  'Юлія Ґалаган',
  'Ελένη Παπαδοπούλου',
  'ნინო ბერიძე',
  '髙橋さくら',
  '山﨑ユウキ',
])('%s prints as it was typed, in each face', async (name) => {
  for (const pairing of Object.keys(pairings)) {
    const text = await textOfPdf(await renderPdf(paperWith(...inEachFace(name)), { pairing }))
    expect(text.split(name), pairing).toHaveLength(4)
  }
})

test('a logo stands in for today’s name, and never for the name that a paper was issued under', async () => {
  const paper = { ...paperWith(), footer: '' }
  const textUnder = async (name: string) =>
    textOfPdf(await renderPdf(paper, { showsName: false }, name))
  expect(await textUnder('Test Tours')).not.toContain('Test Tours')
  expect(await textUnder('High Paths')).toContain('Test Tours')
})

test('a script that no font has is spelt in Latin letters, and never as boxes', async () => {
  const text = await textOfPdf(await renderPdf(paperWith({ type: 'text', text: 'Արամ 김 Ἀθηνᾶ' })))
  expect(text).toContain('Aram Gim Αθηνα')
})

test('long names and 40 lines stay whole, inside the margins and apart from their amounts', async () => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(5)
  const rows = Array.from({ length: 40 }, (_, index) => [`Line ${index} ${long}`, `€${index}.50`])
  const pdf = await renderPdf(
    paperWith(
      {
        type: 'parties',
        parties: [long, '東京都渋谷区'.repeat(20)].map((name) => ({ label: 'To', lines: [name] })),
      },
      { type: 'table', head: ['Description', 'Amount'], rows },
      { type: 'facts', rows: [['Requests', 'No nuts, please. '.repeat(600)]] },
    ),
  )
  const { text, totalPages } = await extractText(new Uint8Array(pdf))
  const all = text.join('').replace(/\s/g, '')
  for (const index of rows.keys()) expect(all).toContain(`€${index}.50`)
  for (const page of text.filter((each) => each.includes('€'))) expect(page).toContain('Amount')
  expect(all.match(/please/g)).toHaveLength(600)
  expect(text.at(-1)).toContain(`Page ${totalPages} of ${totalPages}`)

  const document = await getDocumentProxy(new Uint8Array(pdf))
  for (let page = 1; page <= totalPages; page++) {
    const { items } = await (await document.getPage(page)).getTextContent()
    for (const { str, width, transform } of items.filter(({ str }) => str.trim())) {
      const [x, y] = transform.slice(4)
      expect(x + width, str).toBeLessThan(str.includes('dorff') ? 440 : 540)
      expect(y, str).toBeGreaterThan(30)
    }
  }
})

test('the same paper gives the same bytes', async () => {
  const paper = paperWith(...inEachFace('ნინო 山田 Юлія'))
  const first = await renderPdf(paper)
  await renderPdf(paperWith(...inEachFace('Another text')))
  expect((await renderPdf(paper)).equals(first)).toBe(true)
})
