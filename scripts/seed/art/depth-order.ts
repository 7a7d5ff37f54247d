import type { Plane, Vec } from './geometry'
import { clip, EPSILON, heightAbove, reversed } from './geometry'
import { cycle, times } from '../../random'
import type { Face } from './solids'

function sideOf(plane: Plane, face: Face) {
  let front = false
  let back = false
  for (const point of face.points) {
    const height = heightAbove(plane, point)
    front ||= height > EPSILON
    back ||= height < -EPSILON
  }
  if (front) return back ? 'both' : 'front'
  return back ? 'back' : 'on'
}

function leastCutting(faces: Face[]) {
  const tries = Math.min(faces.length, 7)
  const scored = times(tries, (i) => {
    const divider = cycle(faces, Math.floor(((i + 0.5) * faces.length) / tries))
    const count = { front: 0, back: 0, both: 0, on: 0 }
    for (const face of faces) count[sideOf(divider.plane, face)]++
    return { divider, cost: count.both * 8 + Math.abs(count.front - count.back) }
  })
  return scored.reduce((best, next) => (next.cost < best.cost ? next : best)).divider
}

/**
 * Sorts faces for painting, by binary space partitioning. Sorting by distance alone fails when two
 * slabs interlock.
 */
export function backToFront(faces: Face[], eye: Vec): Face[] {
  if (faces.length < 2) return faces
  const divider = leastCutting(faces)
  const plane = heightAbove(divider.plane, eye) > 0 ? divider.plane : reversed(divider.plane)
  const groups: Record<'front' | 'back' | 'on', Face[]> = { front: [], back: [], on: [] }
  for (const face of faces) {
    const side = face === divider ? 'on' : sideOf(plane, face)
    if (side === 'both') {
      groups.front.push({ ...face, points: clip(face.points, plane) })
      groups.back.push({ ...face, points: clip(face.points, reversed(plane)) })
    } else groups[side].push(face)
  }
  return [...backToFront(groups.back, eye), ...groups.on, ...backToFront(groups.front, eye)]
}
