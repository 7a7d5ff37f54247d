// Plane geometry, in pixels.
import { geoPath, type GeoPermissibleObjects, type GeoProjection } from 'd3-geo'

export type Point = [x: number, y: number]
export type Box = { x: number; y: number; width: number; height: number }

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1])

export const boxAround = ([x, y]: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
})

export const overlaps = (a: Box, b: Box, gap = 0) =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap

export const covers = (box: Box, [x, y]: Point) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height

export const fitsIn = (frame: Box, { x, y, width, height }: Box) =>
  covers(frame, [x, y]) && covers(frame, [x + width, y + height])

/** Whether a point lies in the area that these rings enclose. */
export function isInside(rings: Point[][], [x, y]: Point) {
  let inside = false
  for (const ring of rings) {
    let [ax, ay] = ring.at(-1) ?? [0, 0]
    for (const [bx, by] of ring) {
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside
      ax = bx
      ay = by
    }
  }
  return inside
}

/** A shape's rings or lines, projected and clipped. */
export function outlinesOf(projection: GeoProjection, shape: GeoPermissibleObjects) {
  const lines: Point[][] = []
  geoPath(projection, {
    moveTo: (x, y) => lines.push([[x, y]]),
    lineTo: (x, y) => lines.at(-1)?.push([x, y]),
    closePath: () => lines.at(-1)?.push(lines.at(-1)?.[0] as Point),
    beginPath() {},
    arc() {},
  })(shape)
  return lines
}

export function distanceToLeg(point: Point, from: Point, to: Point) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1)
  const share = Math.min(1, Math.max(0, along))
  return distance(point, [from[0] + share * dx, from[1] + share * dy])
}

/** Douglas and Peucker's method: keeps the points that move the line by more than `tolerance`. */
function simplify(line: Point[], tolerance: number): Point[] {
  const [first, last] = [line[0], line.at(-1)]
  if (!first || !last || line.length < 3) return line
  const gaps = line.map((point) => distanceToLeg(point, first, last))
  const widest = gaps.reduce((a, b) => Math.max(a, b))
  if (widest <= tolerance) return [first, last]
  const index = gaps.indexOf(widest)
  const before = simplify(line.slice(0, index + 1), tolerance)
  return [...before.slice(0, -1), ...simplify(line.slice(index), tolerance)]
}

/** Leaves out the islands that shrink to nothing. */
export const simplified = (lines: Point[][], tolerance: number) =>
  lines
    .map((line) => simplify(line, tolerance))
    .filter((line) => line.length > 3 || distance(line[0] as Point, line.at(-1) as Point) > 0)

/** Paths are written in whole half pixels, which is shorter than decimals. */
export const UNITS = 2

export const toPath = (lines: Point[][]) =>
  lines
    .map((line) => {
      const points = line.map(([x, y]): Point => [Math.round(x * UNITS), Math.round(y * UNITS)])
      const steps = points.slice(1).map(([x, y], index) => {
        const [fromX, fromY] = points[index] as Point
        return `${x - fromX} ${y - fromY}`
      })
      return `M${points[0]?.join(' ')}l${steps.join(' ')}`.replaceAll(' -', '-')
    })
    .join('')
