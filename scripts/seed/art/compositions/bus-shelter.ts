import type { Point } from '../geometry'
import { circle, rectangle } from '../geometry'
import { blend, fields, grove } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, extrude, loft, paintFront, paintGround } from '../solids'

/** Each roof gives its height at a point from 0 to 1 along the front. */
const roofs = [
  { name: 'folded', steps: 8, height: (t: number) => 3.3 + (Math.round(t * 8) % 2) * 0.95 },
  {
    name: 'wave-shaped',
    steps: 42,
    height: (t: number) => 3.2 + Math.abs(Math.sin(t * Math.PI * 3)) * 1.15,
  },
  { name: 'butterfly', steps: 10, height: (t: number) => 3 + Math.abs(t - 0.4) * 3.2 },
]

export function busShelter(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const roof = cycle(roofs, variant)
  const half = portrait ? 3.2 : 4.8
  const edge = (i: number): Point => [
    -half + (i / roof.steps) * half * 2,
    roof.height(i / roof.steps),
  ]
  const shell = times(roof.steps, (i) => {
    const [a, b] = [edge(i), edge(i + 1)]
    const section: Point[] = [a, b, [b[0], b[1] + 0.24], [a[0], a[1] + 0.24]]
    return [
      ...loft(
        section.map(([x, y]) => [x, y + 0.5, -0.7]),
        section.map(([x, y]) => [x, y - 0.3, 2.6]),
        inks.concrete,
      ),
      ...extrude(
        [
          [a[0], 0],
          [b[0], 0],
          [b[0], b[1] - 0.2],
          [a[0], a[1] - 0.2],
        ],
        [2, 2.3],
        inks.accent,
      ),
    ]
  })
  const tiles = portrait ? 6 : 9
  const tile = (half * 2) / tiles
  const frieze = times(tiles, (i) => {
    const x = -half + i * tile
    const peak = (base: number, tip: number): Point[] => [
      [x, base],
      [x + tile, base],
      [x + tile / 2, tip],
    ]
    return [
      paintFront(peak(1.7, 2.5), 2, inks.concrete),
      paintFront(peak(1.7, 0.9), 2, inks.second),
    ]
  })
  const strut = (t: number) => {
    const [x, y] = [-half + t * half * 2, roof.height(t) + 0.25]
    return extrude(
      [
        [x - 0.07, 0],
        [x + 0.07, 0],
        [x + 0.16, y],
        [x - 0.16, y],
      ],
      [0.1, 0.4],
      inks.concrete,
    )
  }
  const pole = -half - 1.1
  const road = blend(glass(inks), inks.ground, 0.22)
  return {
    subject: `a roadside bus shelter with a ${roof.name} concrete roof and one passenger waiting`,
    view: { turn: random.between(16, 32), distance: 17, sunBearing: 30, eyeHeight: 1.5 },
    building: [
      ...shell.flat(),
      ...frieze.flat(),
      ...strut(0.04),
      ...strut(0.96),
      ...box([-half - 0.3, half + 0.3], [0, 0.16], [-1.2, 2.6], inks.concrete),
      ...box([-half + 0.8, half - 0.8], [0.5, 0.64], [1.4, 2], inks.second),
      ...box([pole - 0.035, pole + 0.035], [0, 2.7], [-1.5, -1.43], glass(inks)),
      ...extrude(circle(pole, 2.9, 0.38, 24), [-1.56, -1.5], inks.accent),
      paintFront(circle(pole, 2.9, 0.22, 24), -1.56, inks.concrete),
    ],
    paving: [
      ...fields(brief, 8),
      paintGround(rectangle([-900, 900], [-7.4, -2.4]), road),
      ...times(30, (i) =>
        paintGround(rectangle([-60 + i * 3, -58.4 + i * 3], [-5, -4.85]), inks.concrete),
      ),
    ],
    people: [[random.between(-1, 2), 0.16, -0.6]],
    cypresses: [
      ...grove(brief, [-half - 11, 14], [-3, 0], portrait ? 12 : 9),
      ...grove(brief, [half + 1, 26], [2.6, 1], 8),
    ],
    skyline: random.pick(['hills', 'mountains']),
  }
}
