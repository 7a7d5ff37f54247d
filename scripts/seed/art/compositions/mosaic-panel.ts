import type { Point } from '../geometry'
import { rectangle } from '../geometry'
import { blend, forecourt, grove, strollers } from '../grounds'
import type { Colourway, Ink } from '../palettes'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, paintFront } from '../solids'

type Tile = { shape: Point[]; ink: Ink }

const glazes = (inks: Colourway): Ink[] => [
  inks.accent,
  inks.concrete,
  inks.second,
  inks.ground,
  glass(inks),
]

const arc = ([x, y]: Point, radius: number, from: number, sweep: number) =>
  times(13, (i): Point => {
    const angle = (from + (sweep * i) / 12) * (Math.PI / 2)
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]
  })

/** Squares of quarter circles, each turned at random. */
function quarters({ random, inks }: Brief, width: number, height: number): Tile[] {
  const side = 4
  return times(width / side, (column) =>
    times(height / side, (row) => {
      const square = rectangle([column * side, (column + 1) * side], [row * side, (row + 1) * side])
      const turn = random.int(0, 3)
      const first = column * 2 + row * 3 + random.int(0, 1)
      const corner = cycle(square, turn)
      const rings = random.pick([[1], [1, 0.5], [1, 0.66, 0.33]])
      const shapes = [
        square,
        ...rings.map((ring) => [corner, ...arc(corner, side * ring, turn, 1)]),
      ]
      return shapes.map((shape, i) => ({ shape, ink: cycle(glazes(inks), first + i) }))
    }),
  ).flat(2)
}

/** The tiles form rings around the sun, and rows along the waves. */
function sunrise({ random, inks }: Brief, width: number, height: number): Tile[] {
  const stone = 0.5
  const joint = 0.012
  const sun: Point = [width * random.between(0.38, 0.62), height * 0.58]
  const rays = random.pick([16, 20, 24])
  const gold: Ink = blend(['#e8a63c', inks.accent[1]], inks.concrete, 0.15)
  const glint = (ink: Ink) => blend(ink, inks.concrete, random.pick([0, 0, 0.06, 0.13]))
  const swell = (x: number) => 0.55 * Math.sin(x * 0.95)
  const inside = ([x, y]: Point): Point => [
    Math.min(width, Math.max(0, x)),
    Math.min(height, Math.max(0, y)),
  ]

  const rings = times(Math.ceil((Math.max(width, height) * 0.72) / stone), (ring) => {
    const radius = ring * stone
    const perRay = Math.max(1, Math.round((2 * Math.PI * radius) / rays / 0.7))
    const count = ring < 3 ? 6 + ring * 3 : rays * perRay
    return times(count, (i) => {
      const at = (r: number, edge: 0 | 1): Point => {
        const angle = ((i + edge) / count) * 2 * Math.PI + ((edge ? -1 : 1) * joint) / r
        return [sun[0] + Math.cos(angle) * r, sun[1] + Math.sin(angle) * r]
      }
      const [inner, outer] = [radius + joint * 2, radius + stone]
      const ray = cycle([gold, inks.second], Math.floor(i / perRay))
      const ink = ring < 4 ? inks.accent : ring < 6 ? inks.concrete : ray
      return { shape: [at(inner, 0), at(outer, 0), at(outer, 1), at(inner, 1)], ink: glint(ink) }
    })
  })
  const waves = times(8, (course) =>
    times(width / stone, (i) => {
      const y = (course - 1) * stone
      return {
        shape: rectangle(
          [i * stone + joint, (i + 1) * stone - joint],
          [y - 0.1, y + stone - joint * 2 - 0.1],
        ).map(([px, py]): Point => [px, py + swell(px)]),
        ink: glint(cycle([inks.second, inks.second, inks.concrete], course + 1)),
      }
    }),
  )
  const aboveWaves = ({ shape }: Tile) => shape.some(([x, y]) => y > 3.5 + swell(x) - 0.3)
  return [...rings.flat().filter(aboveWaves), ...waves.flat()]
    .filter(({ shape }) => shape.some(([x, y]) => x > 0 && x < width && y > 0 && y < height))
    .map(({ shape, ink }) => ({ shape: shape.map(inside), ink }))
}

export function mosaicPanel(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const [width, height] = portrait ? [12, 16] : [24, 12]
  const half = width / 2
  const sill = 3.2
  const top = sill + height
  const design = cycle([sunrise, quarters], variant)
  const panel = rectangle([0, width], [0, height])
  const tiles = [
    { shape: panel, ink: blend(inks.second, inks.concrete, 0.3) },
    ...design(brief, width, height),
  ]
  return {
    subject: `a wall mosaic of ${design === sunrise ? 'a rayed sun above waves' : 'interlocking arcs'} on a concrete pavilion`,
    view: {
      turn: random.between(14, 28),
      distance: 42,
      sunBearing: 36,
      shots: ['close'],
      eyeHeight: 2.2,
    },
    building: [
      ...box([-half - 0.7, half + 0.7], [sill - 0.7, top + 0.7], [0, 9], inks.concrete),
      ...box([-half - 1.2, half + 1.2], [top + 0.7, top + 1.2], [-0.8, 9.5], inks.concrete),
      ...box([-half + 1, half - 1], [0, sill - 0.7], [1, 8], inks.accent),
      ...times(width / 4 + 1, (i) =>
        box([-half + i * 4 - 0.3, -half + i * 4 + 0.3], [0, sill - 0.7], [0.2, 1], inks.concrete),
      ).flat(),
      ...tiles.map(({ shape, ink }) =>
        paintFront(
          shape.map(([x, y]) => [x - half, y + sill]),
          0,
          ink,
        ),
      ),
    ],
    paving: forecourt(brief, half + 5, 10),
    people: strollers(brief, [-half / 2, half + 2], [-11, -6]),
    cypresses: [
      ...grove(brief, [-half - 5, 3], [-3, 0], 11),
      ...grove(brief, [half + 3, 14], [2, 3], 10),
    ],
    skyline: 'hills',
  }
}
