import { distance, UNITS, type Point } from './outlines'

/** Each leg bends to its left. So it is not taken for a road, and the way back does not cover it. */
export function legsBetween(points: Point[]) {
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] as Point
    const bend: Point = [
      (from[0] + to[0]) / 2 + (to[1] - from[1]) * 0.14,
      (from[1] + to[1]) / 2 - (to[0] - from[0]) * 0.14,
    ]
    return { from, bend, to }
  })
  return legs.filter(({ from, to }) => distance(from, to) > 2)
}

type Leg = ReturnType<typeof legsBetween>[number]

const written = (point: Point) => point.map((pixels) => Math.round(pixels * UNITS)).join(' ')

export const routePath = (legs: Leg[]) =>
  [
    ...new Set(
      legs.map(({ from, bend, to }) => `M${written(from)}Q${written(bend)} ${written(to)}`),
    ),
  ].join('')

/** A point every few pixels, for labels to keep clear of. */
export const pointsOn = (legs: Leg[]) =>
  legs.flatMap(({ from, bend, to }) => {
    const steps = Math.ceil(distance(from, to) / 5)
    return Array.from({ length: steps }, (_, step): Point => {
      const t = step / steps
      const on = (axis: 0 | 1) =>
        (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis]
      return [on(0), on(1)]
    })
  })
