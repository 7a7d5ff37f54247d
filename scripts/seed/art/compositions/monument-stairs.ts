import { circle, rectangle } from '../geometry'
import { fields, forecourt, grove, strollers } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, extrude, loft, paintFront } from '../solids'

const STEPS = 8
const RISE = 3.6
const RUN = 7

function blades({ inks }: Brief, y: number, z: number, height: number) {
  const blade = (side: number, top: number) =>
    extrude(
      [
        [side * 0.4, y],
        [side * 4, y],
        [side * 0.9, y + top - 1.5],
        [side * 0.4, y + top],
      ],
      [z, z + 2.4],
      inks.accent,
    )
  return [...blade(-1, height), ...blade(1, height * 0.78)]
}

function ring({ inks }: Brief, y: number, z: number, height: number) {
  const radius = Math.min(height * 0.42, 8.5)
  const [outer, inner] = [
    circle(0, y + radius + 0.8, radius, 48),
    circle(0, y + radius + 1.6, radius * 0.7, 48),
  ]
  return [
    ...outer.flatMap((point, i) =>
      extrude(
        [point, cycle(outer, i + 1), cycle(inner, i + 1), cycle(inner, i)],
        [z, z + 2.4],
        inks.accent,
      ),
    ),
    ...box([-3, 3], [y, y + 1.6], [z - 0.4, z + 2.8], inks.concrete),
  ]
}

export function monumentStairs(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const flights = portrait ? 5 : random.int(3, 4)
  const back = flights * RUN + 6
  const monument = cycle([blades, ring], variant)
  const terraces = times(flights, (flight) => {
    const [y, z] = [flight * RISE, flight * RUN]
    const half = 8 + (flights - flight) * (portrait ? 1.4 : 4)
    const steps = times(STEPS, (i) =>
      box(
        [-5, 5],
        [y + (i * RISE) / STEPS, y + ((i + 1) * RISE) / STEPS],
        [z + i * 0.7, back],
        inks.concrete,
      ),
    )
    const nosings = times(STEPS, (i) => {
      const tread = y + ((i + 1) * RISE) / STEPS
      return paintFront(rectangle([-5, 5], [tread - 0.16, tread]), z + i * 0.7, [
        inks.concrete[1],
        inks.concrete[1],
      ])
    })
    const wings = [-1, 1].map((side) => {
      const cheek = (x: number) =>
        [
          [x, y, z - 0.4],
          [x, y + 0.8, z - 0.4],
          [x, y + RISE + 0.8, z + 5],
          [x, y, z + 5],
        ] as const
      return [
        ...box([side * 5, side * half], [y, y + RISE], [z + 3, back], inks.concrete),
        ...box(
          [side * 5.8, side * (half + 0.4)],
          [y + RISE, y + RISE + 0.4],
          [z + 2.3, z + 6],
          inks.concrete,
        ),
        ...loft([...cheek(side * 5)], [...cheek(side * 5.8)], inks.second),
        ...times(Math.floor((half - 6.2) / 1.5), (i) =>
          paintFront(
            rectangle(
              [side * (half - 1 - i * 1.5), side * (half - 1.5 - i * 1.5)],
              [y + 0.6, y + RISE],
            ),
            z + 3,
            glass(inks),
          ),
        ),
      ]
    })
    return [...steps, nosings, ...wings].flat()
  })
  return {
    subject: `a monumental stairway climbing past terraces to ${monument === ring ? 'a great ring' : 'a split obelisk'}`,
    view: {
      turn: random.between(8, 24),
      distance: 74,
      shots: ['raised'],
      eyeHeight: random.between(6, 8),
      spread: 1.1,
    },
    building: [
      ...terraces.flat(),
      ...monument(brief, flights * RISE, flights * RUN, portrait ? 27 : 21),
    ],
    paving: [...fields(brief, 50), ...forecourt(brief, 22, 3)],
    people: [
      ...strollers(brief, [-6, 16], [-12, -3]),
      ...times(2, (i) => [random.between(-2, 3), RISE * (i + 1), RUN * i + 5.2] as const),
    ],
    cypresses: [...grove(brief, [-30, 8], [-4, 2], 14), ...grove(brief, [29, 20], [4, 4], 14)],
    skyline: 'mountains',
  }
}
