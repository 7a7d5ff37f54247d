import { rectangle } from '../geometry'
import { blend } from '../grounds'
import { glass } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, drum } from '../solids'

/** Basalt columns that step down from a flat summit to the water. */
function crag({ random, inks }: Brief, radius: number, height: number) {
  const rock = blend(inks.ground, inks.concrete, 0.15)
  const size = 2.5
  return times(19, (column) =>
    times(7, (row) => {
      const x = (column - 9) * size * 1.5
      const z = (row - 3 + (column % 2) / 2) * size * Math.sqrt(3)
      const out = Math.hypot(x / radius, z / 17)
      const top = out < 0.27 ? height : height * (1 - out) * random.between(0.75, 1.3)
      return out < 0.96 ? drum([x, z], [0, top], [size, size], rock, 6) : []
    }),
  ).flat(2)
}

function observatory({ inks }: Brief, y: number) {
  const dome = (i: number) =>
    [y + 8 + 5 * Math.sin((i * Math.PI) / 12.2), 5 * Math.cos((i * Math.PI) / 12.2)] as const
  return [
    ...drum([0, 0], [y - 3, y + 6], [4.6, 4.6], inks.concrete, 24),
    ...drum([0, 0], [y + 6, y + 7.2], [4.3, 4.3], glass(inks), 24),
    ...drum([0, 0], [y + 7.2, y + 8], [6, 6], inks.accent, 24),
    ...times(6, (i) =>
      drum([0, 0], [dome(i)[0], dome(i + 1)[0]], [dome(i)[1], dome(i + 1)[1]], inks.concrete, 24),
    ).flat(),
    ...box([-11, 15], [y, y + 0.9], [-3, 3], inks.concrete),
    ...box([-9, 11], [y + 0.9, y + 2.7], [-2.5, 2.5], glass(inks)),
    ...box([-10, 12], [y + 2.7, y + 3.4], [-3, 3], inks.concrete),
  ]
}

function lookout({ inks }: Brief, y: number) {
  return [
    ...drum([0, 0], [y - 3, y + 9], [2.4, 1.6], inks.concrete, 20),
    ...drum([0, 0], [y + 8, y + 11], [1.6, 8.5], inks.concrete, 32),
    ...drum([0, 0], [y + 11, y + 12.8], [7.4, 7.8], glass(inks), 32),
    ...drum([0, 0], [y + 12.8, y + 13.8], [8.8, 8.4], inks.accent, 32),
    ...drum([0, 0], [y + 13.8, y + 21], [0.5, 0.1], inks.concrete, 8),
    ...box([-5, 15], [y, y + 0.9], [-2, 2], inks.concrete),
  ]
}

export function mountainRidge(brief: Brief): Scene {
  const { random, portrait, variant } = brief
  const summit = cycle([observatory, lookout], variant)
  const height = portrait ? random.between(20, 25) : random.between(12, 15)
  return {
    subject: `${summit === lookout ? 'a saucer-shaped lookout' : 'an observatory'} on a basalt crag in a lake, with mountain ridges behind`,
    view: { turn: random.between(4, 22), distance: 110, eyeHeight: 4, spread: 1.1, sunBearing: 58 },
    building: [...crag(brief, portrait ? 22 : 32, height), ...summit(brief, height)],
    pool: rectangle([-9000, 9000], [-200, 9000]),
    people: [[14.2, height + 0.9, -1.8]],
    skyline: 'high-peaks',
  }
}
