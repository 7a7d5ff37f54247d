import { rectangle } from '../geometry'
import { blend, fields, forecourt, grove, strollers } from '../grounds'
import type { Ink } from '../palettes'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, paintFront, paintSide } from '../solids'

const TIER = 6

function slab(x: [number, number], y: number, z: [number, number], ink: Ink, windows: Ink) {
  const bays = (span: [number, number], storey: number) => {
    const count = Math.round((span[1] - span[0]) / 2.4)
    const bay = (span[1] - span[0] - 1.2) / count
    return times(count, (i) => ({
      along: [span[0] + 0.75 + i * bay, span[0] + 0.45 + (i + 1) * bay] as const,
      up: [y + 1.1 + storey * 2.6, y + 2.4 + storey * 2.6] as const,
    }))
  }
  return [
    ...box(x, [y, y + TIER], z, ink),
    ...[0, 1].flatMap((storey) => [
      ...bays(x, storey).map(({ along, up }) => paintFront(rectangle(along, up), z[0], windows)),
      ...bays(z, storey).map(({ along, up }) => paintSide(x[1], up, along, windows)),
    ]),
  ]
}

export function stackedSlabs(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const tiers = cycle([4, 5, 3], variant) + (portrait ? 2 : 0)
  const reach = portrait ? 11 : 17
  const lift = 6
  const top = lift + tiers * TIER
  const cores = [-reach, reach]
  const slabs = times(tiers, (i) => {
    const y = lift + i * TIER
    const overhang = () => random.between(8, 15)
    return i % 2 === 0
      ? slab([-reach - overhang(), reach + overhang()], y, [0, 8], inks.concrete, glass(inks))
      : cores.flatMap((x) =>
          slab(
            [x - 4, x + 4],
            y,
            [-overhang(), 18],
            blend(inks.concrete, inks.accent, 0.3),
            glass(inks),
          ),
        )
  })
  return {
    subject: 'concrete slabs stacked crosswise on tall cores',
    view: {
      turn: random.between(24, 42),
      distance: 72,
      sunBearing: 30,

      eyeHeight: random.between(3.5, 5),
    },
    building: [
      ...slabs.flat(2),
      ...cores.flatMap((x) =>
        box([x - 2.6, x + 2.6], [0, top + random.between(2, 7)], [1, 7], inks.accent),
      ),
    ],
    paving: [...fields(brief, 40), ...forecourt(brief, 26, 16)],
    people: strollers(brief, [-4, 30], [-24, -8]),
    cypresses: [...grove(brief, [-36, -4], [-5, 1], 15), ...grove(brief, [30, 26], [3, 5], 15)],
    skyline: 'mountains',
  }
}
