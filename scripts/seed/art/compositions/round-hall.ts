import type { Vec } from '../geometry'
import { circle } from '../geometry'
import { blend, fields, grove, strollers } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { beam, drum, extrude, face, loft, paintGround, place } from '../solids'

const AXIS = [0, 0] as const

export function roundHall(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const radius = portrait ? 12 : 17
  const eaves = random.between(9, 11.5)
  const count = portrait ? 14 : 20
  const splay = (radius * Math.PI) / count
  const support = cycle(
    [
      [-splay, splay].flatMap((z) =>
        beam([radius - 3, 1.2, 0], [radius, eaves + 0.3, z], 0.55, inks.concrete),
      ),
      extrude(
        [
          [radius - 4, 1.2],
          [radius - 2.8, 1.2],
          [radius + 1, eaves],
          [radius - 4, eaves],
        ],
        [-0.3, 0.3],
        inks.concrete,
      ),
    ],
    variant,
  )
  const rim = radius + 1.6
  const pleat = rim * Math.tan(Math.PI / count)
  const gable = (x: number, y: number, size: number): Vec[] => [
    [x, y, -pleat * size],
    [x, y, pleat * size],
    [x, y + 4 * size, 0],
  ]
  const fold = loft(gable(rim, eaves + 1.6, 1), gable(rim * 0.2, eaves + 6, 0.2), inks.concrete)
  const lunette = face(gable(rim + 0.03, eaves + 2, 0.68), [1, 0, 0], inks.accent, 'paint')
  const round = (part: typeof fold) => times(count, (i) => place(part, (i * 360) / count)).flat()
  return {
    subject: 'a round hall with a pleated roof, carried on a ring of leaning concrete struts',
    view: {
      turn: random.between(-8, 14),
      distance: 62,
      sunBearing: 44,
      shots: ['raised'],
      eyeHeight: random.between(3.5, 5.5),
    },
    building: [
      ...times(3, (i) =>
        drum(
          AXIS,
          [i * 0.4, (i + 1) * 0.4],
          [radius + 2 - i * 1.2, radius + 2 - i * 1.2],
          inks.concrete,
        ),
      ).flat(),
      ...drum(AXIS, [1.2, eaves], [radius - 4.4, radius - 4.4], glass(inks), 24),
      ...round(support),
      ...drum(AXIS, [eaves, eaves + 1.6], [radius + 0.8, rim], inks.concrete, 48),
      ...round([...fold, lunette]),
      ...drum(AXIS, [eaves + 5, eaves + 9.6], [radius * 0.26, radius * 0.26], inks.accent, 24),
      ...drum(AXIS, [eaves + 9.6, eaves + 10.3], [radius * 0.33, radius * 0.36], inks.concrete, 24),
      ...drum(AXIS, [eaves + 10.3, eaves + (portrait ? 24 : 15)], [0.5, 0.05], inks.concrete, 8),
    ],
    paving: [
      ...fields(brief, 60),
      ...times(8, (i) =>
        paintGround(
          circle(0, 0, radius + 34 - i * 4, 72),
          blend(inks.ground, [inks.concrete[0], inks.ground[1]], i % 2 ? 0.3 : 0.1),
        ),
      ),
    ],
    people: strollers(brief, [-12, 14], [-radius - 10, -radius - 4]),
    cypresses: [
      ...grove(brief, [-radius - 10, 8], [-4, 1], 13),
      ...grove(brief, [radius + 10, 14], [4, 2], 13),
    ],
    skyline: random.pick(['hills', 'mountains']),
  }
}
