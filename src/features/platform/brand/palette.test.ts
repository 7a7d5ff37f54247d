import { wcagContrast } from 'culori'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SAMPLE_SETTINGS } from './brand'
import { paletteOf, papers } from './palette'

const surfaces = Object.values(papers).flatMap(({ page, section }) => [page, section])

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`)

const AWKWARD = ['#ffffff', '#000000', '#ffff00', '#777777', '#808080', '#0000ff', '#faf8f3']

const forAnyAccent = (check: (colours: ReturnType<typeof paletteOf>) => void) =>
  fc.assert(
    fc.property(anyColour, (accent) => surfaces.forEach((each) => check(paletteOf(accent, each)))),
    { seed: 2027, numRuns: 500, examples: AWKWARD.map((colour): [string] => [colour]) },
  )

function expectContrast(colours: string[], grounds: string[], least: number) {
  const ratios = colours.flatMap((colour) => grounds.map((ground) => wcagContrast(colour, ground)))
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(least)
}

test('text on any accent, and any accent as text, meets AA on every surface', () =>
  forAnyAccent((c) => {
    expectContrast([c['on-accent']], [c.accent, c['accent-hover']], 4.5)
    expectContrast(
      [c['accent-text'], c.text, c.muted],
      [c.ground, c['concrete-100'], c['accent-wash']],
      4.5,
    )
  }))

test('the outline of a button in any accent stands out from every surface', () =>
  forAnyAccent((c) => {
    const outline = c['accent-edge'] === 'transparent' ? c.accent : c['accent-edge']
    expectContrast([outline, c['accent-line']], [c.ground, c['concrete-100']], 3)
  }))

test.each(surfaces)('messages, fields and focus rings meet AA on $ground', (c) => {
  const grounds = [c.ground, c['concrete-100']]
  expectContrast([c.text, c.muted, c.error, c.success, c.warning], grounds, 4.5)
  expectContrast([c['on-field']], [c.field], 4.5)
  expectContrast([c.edge], [...grounds, c.field], 3)
})

test('the sample’s button is amber under ink, without an edge', () => {
  expect(paletteOf(SAMPLE_SETTINGS.accent, papers.light.page)).toMatchObject({
    accent: '#f4ab1f',
    'on-accent': '#1a1917',
    'accent-edge': 'transparent',
  })
})
