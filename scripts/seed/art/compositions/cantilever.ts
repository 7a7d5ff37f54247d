import { rectangle } from '../geometry'
import { grove } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, extrude, place } from '../solids'

function gallery({ inks }: Brief, reach: number, floor: number) {
  const mullions = Math.round((reach + 3) / 1.8)
  return [
    ...extrude(
      [
        [-9, floor],
        [-9, floor - 1.2],
        [-1, floor - 3.4],
        [3, floor - 3.4],
        [reach, floor - 0.5],
        [reach, floor],
      ],
      [0, 9],
      inks.concrete,
    ),
    ...box([-9, reach], [floor, floor + 0.9], [-0.4, 9.4], inks.concrete),
    ...box([-8.4, reach - 4], [floor + 0.9, floor + 3.5], [0.6, 8.4], glass(inks)),
    ...times(mullions + 1, (i) => {
      const x = -8.4 + (i * (reach + 4.2)) / mullions
      return box([x, x + 0.18], [floor + 0.9, floor + 3.5], [0.2, 0.6], inks.concrete)
    }).flat(),
    ...box([-9, reach - 2.6], [floor + 3.5, floor + 4.7], [-0.4, 9.4], inks.concrete),
  ]
}

export function cantilever(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const decks = cycle(portrait ? [2, 3] : [2, 1], variant)
  const reach = portrait ? random.between(17, 21) : random.between(25, 31)
  const top = 8 + decks * 8.5
  const galleries = times(decks, (i) =>
    i % 2
      ? place(gallery(brief, reach * 0.72, 10 + i * 8.2), 180, [0, 0, 9])
      : gallery(brief, reach - i * 2, 10 + i * 8.2),
  )
  return {
    subject: 'a glazed concrete gallery cantilevered far out over still water',
    view: { turn: random.between(14, 32), distance: 62, sunBearing: 42, eyeHeight: 3.4 },
    building: [
      ...galleries.flat(),
      ...box([-3.5, 1.5], [0, top + 2.5], [-1.6, 7], inks.accent),
      ...box([-12, 7], [0, 0.7], [-5, 12], inks.concrete),
    ],
    surroundings: box([-120, -12], [0, 0.7], [-2, 14], inks.concrete),
    pool: rectangle([-3000, 3000], [-200, 3000]),
    people: [
      [4.6, 0.7, -4],
      [5.4, 0.7, -3.8],
      [-15, 0.7, -1],
      [reach - 1, 10.6, 0],
    ],
    cypresses: grove(brief, [-25, 8], [-3.6, 0], 12),
    skyline: 'mountains',
  }
}
