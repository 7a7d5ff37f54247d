import type { Point } from '../geometry'
import { circle, rectangle } from '../geometry'
import { fields, forecourt, grove, strollers } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, drum, extrude, paintFront, paintSide } from '../solids'

const BAY = 9
const DEPTH = 24

export function sawtoothRoof(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const bays = portrait ? 3 : random.int(4, 6)
  const half = (bays * BAY) / 2
  const eaves = random.between(7, 9)
  const ridge = eaves + random.between(5, 7)
  const hall = times(bays, (i) => {
    const x = -half + i * BAY
    const end = x + BAY
    const verge: Point[] = [
      [x, eaves],
      [end + 0.4, ridge + 0.25],
      [end + 0.4, ridge + 0.8],
      [x, eaves + 0.55],
    ]
    return [
      ...extrude(
        [
          [x, 0],
          [end, 0],
          [end, ridge],
          [x, eaves],
        ],
        [0, DEPTH],
        inks.concrete,
      ),
      ...extrude(verge, [-1.2, DEPTH], inks.concrete),
      paintFront(verge, -1.2, inks.accent),
      ...box([x - 0.3, x + 0.3], [0, eaves], [-1, 0], inks.concrete),
      ...times(8, (k) =>
        paintSide(end, [eaves + 1.2, ridge - 0.7], [1 + k * 2.8, 3.4 + k * 2.8], glass(inks)),
      ),
      ...times(4, (k) =>
        paintFront(
          rectangle([x + 2 + k * 1.5, x + 3.2 + k * 1.5], [i === 1 ? 0 : 2.2, eaves - 1.6]),
          0,
          i === 1 ? inks.second : glass(inks),
        ),
      ),
      paintFront(circle(end - 2.2, eaves + 1.2, 1.1, 24), 0, glass(inks)),
    ]
  })
  const chimneys = times(cycle([2, 1, 3], variant), (i) => {
    const band = ((portrait ? 46 : 33) - i * 3) / 10
    const at = [-half + BAY * (0.6 + i * 0.8), DEPTH + 3] as const
    const part = (from: number, to: number, k: number) =>
      drum(
        at,
        [from * band, to * band],
        [2.2 - from * 0.1, 2.2 - to * 0.1],
        cycle([inks.accent, inks.concrete], k),
        20,
      )
    return [part(0, 6, 0), ...times(4, (k) => part(6 + k, 7 + k, k + 1))].flat()
  })
  return {
    subject: `a factory hall with a sawtooth roof and ${chimneys.length > 1 ? 'banded chimneys' : 'a banded chimney'}`,
    view: {
      turn: random.between(22, 36),
      distance: 80,
      shots: ['raised', 'raised'],
      eyeHeight: random.pick([4.5, 6]),
      spread: 1.1,
    },
    building: [...hall.flat(), ...chimneys.flat()],
    paving: [...fields(brief, 45), ...forecourt(brief, half, 0)],
    people: strollers(brief, [-4, half + 8], [-12, -4]),
    cypresses: grove(brief, [-half - 7, -3], [-4.5, 0], 13),
    skyline: 'hills',
  }
}
