import { rectangle } from '../geometry'
import { forecourt, grove, strollers } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, drum, extrude, paintFront, paintSide } from '../solids'

const BAY = 4.4
const STOREY = 3
const LIFT = 3.6

export function balconyGrid(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const columns = portrait ? 5 : random.int(8, 9)
  const storeys = portrait ? 10 : 7
  const half = (columns * BAY) / 2
  const pattern = cycle(['chequered', 'rounded', 'stepped'], variant)
  const stack = (column: number) => {
    const x = -half + column * BAY
    const count =
      storeys - (pattern === 'stepped' ? Math.floor(Math.abs(column - columns * 0.4)) - 1 : 0)
    const top = LIFT + count * STOREY
    const flats = times(count, (storey) => {
      const y = LIFT + storey * STOREY
      const ink = random.pick([
        inks.concrete,
        inks.concrete,
        inks.concrete,
        inks.accent,
        inks.accent,
        inks.second,
      ])
      const window = paintFront(
        rectangle([x + 0.7, x + BAY - 0.7], [y + 0.9, y + 2.5]),
        0,
        glass(inks),
      )
      const gable = paintSide(x + BAY, [y + 1, y + 2.3], [4, 7], glass(inks))
      if (pattern === 'chequered' && (column + storey) % 2) return [window, gable]
      const balcony =
        pattern === 'rounded'
          ? drum([x + BAY / 2, 0], [y, y + 1.1], [1.95, 1.95], ink, 16)
          : box(
              [x + 0.3, x + BAY - 0.3],
              [y, y + 1.15],
              [pattern === 'chequered' ? -2 : -1.4, 0],
              ink,
            )
      return [window, gable, ...balcony]
    })
    return [
      ...flats.flat(),
      ...box([x, x + BAY], [LIFT, top + 0.9], [0, 11], inks.concrete),
      ...extrude(
        [
          [x + 1.9, 0],
          [x + 2.5, 0],
          [x + 3.2, LIFT],
          [x + 1.2, LIFT],
        ],
        [0.4, 2],
        inks.concrete,
      ),
    ]
  }
  return {
    subject: `an apartment block on stilts with a ${pattern} grid of coloured balconies`,
    view: {
      turn: random.between(18, 36),
      distance: 56,
      sunBearing: 24,
      shots: ['close', 'raised'],
      eyeHeight: 2.8,
    },
    building: [
      ...times(columns, stack).flat(),
      ...box([-BAY, 0], [0, LIFT + storeys * STOREY + 6], [3, 9], inks.accent),
    ],
    paving: forecourt(brief, half + 6, 12),
    people: strollers(brief, [-4, half + 4], [-14, -5]),
    cypresses: [
      ...grove(brief, [-half - 6, 0], [-4, 0], 14),
      ...grove(brief, [half + 5, 16], [2, 4], 13),
    ],
    skyline: 'hills',
  }
}
