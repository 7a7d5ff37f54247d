import { cycle, times } from '../../random'

/** Metres: x runs along a façade, y up, z into the building. */
export type Vec = readonly [x: number, y: number, z: number]
export type Point = readonly [x: number, y: number]
export type Plane = { normal: Vec; offset: number }

export const EPSILON = 1e-4

export const add = (a: Vec, b: Vec, by = 1): Vec => [
  a[0] + b[0] * by,
  a[1] + b[1] * by,
  a[2] + b[2] * by,
]
export const scale = (a: Vec, by: number): Vec => [a[0] * by, a[1] * by, a[2] * by]
export const subtract = (a: Vec, b: Vec) => add(a, b, -1)
export const dot = (a: Vec, b: Vec) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const unit = (a: Vec) => scale(a, 1 / (Math.hypot(...a) || 1))
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]
export const radians = (degrees: number) => (degrees * Math.PI) / 180

export const centre = (points: Vec[]) =>
  scale(
    points.reduce((sum, point) => add(sum, point)),
    1 / points.length,
  )

export const normalOf = (points: Vec[]) =>
  unit(centre(points.map((point, i) => cross(point, cycle(points, i + 1)))))

export const planeThrough = (point: Vec, normal: Vec): Plane => ({
  normal,
  offset: dot(normal, point),
})
export const reversed = ({ normal, offset }: Plane): Plane => ({
  normal: scale(normal, -1),
  offset: -offset,
})
export const heightAbove = (plane: Plane, point: Vec) => dot(plane.normal, point) - plane.offset

/** The part of a convex polygon that lies in front of the plane. */
export function clip(points: Vec[], plane: Plane): Vec[] {
  const kept: Vec[] = []
  let previous = points.at(-1)
  if (!previous) return kept
  let before = heightAbove(plane, previous)
  for (const point of points) {
    const now = heightAbove(plane, point)
    if (before > 0 !== now > 0)
      kept.push(add(previous, subtract(point, previous), before / (before - now)))
    if (now > 0) kept.push(point)
    previous = point
    before = now
  }
  return kept
}

export function bounds(points: Point[]) {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x)
    box.right = Math.max(box.right, x)
    box.top = Math.min(box.top, y)
    box.bottom = Math.max(box.bottom, y)
  }
  return box
}

export const circle = (x: number, y: number, radius: number, sides = 40) =>
  times(sides, (i): Point => {
    const angle = (i / sides) * 2 * Math.PI
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius]
  })

export const rectangle = ([x0, x1]: Point, [y0, y1]: Point): Point[] => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
]
