import type { Ground } from './ground'
import { boxAround, distance, fitsIn, isInside, overlaps, type Box, type Point } from './outlines'

/** Spaced capitals, in the widest of the site's faces. */
const LETTER_WIDTH = 10
const STEP = 10
const MAX_NAMES = 12

function gridIn({ x, y, width, height }: Box) {
  const points: Point[] = []
  for (let top = STEP; top < height; top += STEP)
    for (let left = STEP; left < width; left += STEP) points.push([x + left, y + top])
  return points
}

function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return [mean(0), mean(1)]
}

/** Names each country that has room for its name, near the middle of what the frame shows of it. */
export function nameCountries(
  countries: Ground['countries'],
  frame: Box,
  isFree: (box: Box) => boolean = () => true,
) {
  const grid = gridIn(frame)
  const largestFirst = countries
    .map((country) => ({ ...country, spots: grid.filter((spot) => isInside(country.rings, spot)) }))
    .sort((a, b) => Number(b.isVisited) - Number(a.isVisited) || b.spots.length - a.spots.length)
  const names: { name: string; at: Point; box: Box }[] = []
  for (const { name, rings, spots, isVisited } of largestFirst) {
    const middle = middleOf(spots)
    const width = name.length * LETTER_WIDTH
    const boxAt = (spot: Point) => boxAround(spot, width + 8, 20)
    const hasRoom = ([x, y]: Point, share: number) =>
      fitsIn(frame, boxAt([x, y])) &&
      [-0.5, -0.25, 0.25, 0.5].every((along) =>
        [-9, 9].every((down) => isInside(rings, [x + along * width * share, y + down * share])),
      ) &&
      isFree(boxAt([x, y])) &&
      !names.some(({ box }) => overlaps(box, boxAt([x, y])))
    spots.sort((a, b) => distance(a, middle) - distance(b, middle))
    // The name of a country on the route may reach over its borders.
    const at = (isVisited ? [1.2, 1, 0.4] : [1.2, 1])
      .map((share) => spots.find((spot) => hasRoom(spot, share)))
      .find(Boolean)
    if (at) names.push({ name, at, box: boxAt(at) })
    if (names.length === MAX_NAMES) break
  }
  return names.map(({ name, at }) => ({ name, at }))
}
