import type { Vec } from '../geometry'
import { circle, rectangle } from '../geometry'
import { glass } from '../palettes'
import { cycle, times } from '../random'
import type { Brief, Scene } from '../scene'
import { box, drum, face, level } from '../solids'

function crag({ random, inks }: Brief, radius: number, height: number) {
  const sides = 13
  const rings = [1, 0.72, 0.48, 0.26].map((share, ring) =>
    ring === 3
      ? level(circle(0, 0, radius * share, sides), height)
      : circle(0, 0, radius * share, sides).map(([x, z]): Vec => {
          const bulge = random.between(0.84, 1.16)
          return [
            x * bulge,
            ring && (height * (ring + random.between(-0.45, 0.3))) / 3,
            z * bulge * 0.7,
          ]
        }),
  )
  return times(3, (ring) =>
    times(sides, (i) => {
      const at = (up: number, along: number) => cycle(cycle(rings, ring + up), i + along)
      return [
        [at(0, 0), at(0, 1), at(1, 0)],
        [at(0, 1), at(1, 1), at(1, 0)],
      ].map((points) => face(points, [0, 1, 0], inks.ground, 'solid'))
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
    ...box([0, 15], [y, y + 0.9], [-3, 3], inks.concrete),
    ...box([0, 12], [y + 0.9, y + 2.7], [-2.5, 2.5], glass(inks)),
    ...box([0, 13], [y + 2.7, y + 3.4], [-3, 3], inks.concrete),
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
  const height = portrait ? random.between(20, 25) : random.between(13, 17)
  return {
    subject: `${summit === lookout ? 'a saucer-shaped lookout' : 'an observatory'} on a crag in a lake, with mountain ridges behind`,
    view: { turn: random.between(4, 22), distance: 110, eyeHeight: 6, spread: 1.3 },
    building: [...crag(brief, portrait ? 24 : 30, height), ...summit(brief, height)],
    pool: rectangle([-9000, 9000], [-200, 9000]),
    people: [[14.2, height + 0.9, -1.8]],
    skyline: 'high-peaks',
  }
}
