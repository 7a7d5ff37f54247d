import { fields, forecourt, grove, strollers } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, drum, extrude, place } from '../solids'

function roundTower({ inks }: Brief, height: number) {
  const rib = extrude(
    [
      [4.4, 3],
      [6, 7],
      [6, height + 1.5],
      [4.4, height],
    ],
    [-0.4, 0.4],
    inks.concrete,
  )
  return [
    ...drum([0, 0], [0, height + 4], [3, 3], inks.accent, 18),
    ...drum([0, 0], [5, height - 4], [4.9, 4.9], glass(inks), 18),
    ...drum([0, 0], [height - 4, height], [5.2, 5.2], inks.concrete, 18),
    ...times(18, (i) => place(rib, i * 20)).flat(),
  ]
}

function squareTower({ inks }: Brief, height: number) {
  const ribs = times(6, (i) =>
    box([-4.8 + i * 1.76, -4 + i * 1.76], [0, height - 5], [-5.2, -4.5], inks.concrete),
  ).flat()
  return [
    ...box([-4.5, 4.5], [0, height - 5], [-4.5, 4.5], glass(inks)),
    ...ribs,
    ...place(ribs, 90),
    ...box([-6, 6], [height - 5, height], [-6, 6], inks.concrete),
    ...box([-2.5, 3.5], [height, height + 3.5], [-4, 2], inks.accent),
  ]
}

export function ribbedTowers(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const tower = cycle([roundTower, squareTower], variant)
  const heights = portrait
    ? random.pick([
        [58, 44],
        [42, 58],
      ])
    : random.pick([
        [31, 43, 36],
        [43, 36, 29],
        [29, 36, 43],
      ])
  const half = (heights.length - 1) * 10
  const bridge = (x: number, y: number) => [
    ...box([x, x + 14], [y, y + 1.2], [-1.6, 1.6], inks.accent),
    ...box([x, x + 14], [y + 1.2, y + 2.3], [-1.3, 1.3], glass(inks)),
    ...box([x, x + 14], [y + 2.3, y + 3], [-1.6, 1.6], inks.accent),
  ]
  return {
    subject: 'ribbed concrete towers joined by a bridge high above the ground',
    view: { turn: random.between(20, 36), distance: 64, shots: ['raised', 'close'], eyeHeight: 5 },
    building: heights.flatMap((height, i) => [
      ...place(tower(brief, height * random.between(0.95, 1.05)), 0, [-half + i * 20, 0, 0]),
      ...(i ? bridge(-half + i * 20 - 17, random.between(13, 19) + (portrait ? 7 : 0)) : []),
    ]),
    paving: [...fields(brief, 40), ...forecourt(brief, half + 12, 12)],
    people: strollers(brief, [-6, 22], [-18, -9]),
    cypresses: [
      ...grove(brief, [-half - 14, -4], [-5, 0], 16),
      ...grove(brief, [half + 13, 10], [5, 3], 15),
    ],
    skyline: random.pick(['hills', 'mountains']),
  }
}
