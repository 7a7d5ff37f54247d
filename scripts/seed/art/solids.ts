import type { Plane, Point, Vec } from './geometry'
import {
  add,
  centre,
  circle,
  cross,
  dot,
  normalOf,
  planeThrough,
  radians,
  rectangle,
  scale,
  subtract,
  unit,
} from './geometry'
import type { Ink } from './palettes'
import { cycle } from '../../random'

/**
 * A convex polygon. 'paint' casts no shadow, a 'cut-out' receives no shadow, and a 'stand-in' is
 * invisible and only casts a shadow.
 */
export type Face = {
  points: Vec[]
  plane: Plane
  ink: Ink
  kind: 'solid' | 'paint' | 'cut-out' | 'stand-in'
}

type Span = readonly [from: number, to: number]

export function face(points: Vec[], towards: Vec, ink: Ink, kind: Face['kind']): Face {
  const normal = normalOf(points)
  const inward = dot(normal, towards) < 0
  return {
    points: inward ? points.toReversed() : points,
    plane: planeThrough(centre(points), inward ? scale(normal, -1) : normal),
    ink,
    kind,
  }
}

/** The convex solid between two rings of equally many points. */
export function loft(from: Vec[], to: Vec[], ink: Ink): Face[] {
  const middle = centre([...from, ...to])
  const sides = from.map((point, i) => [point, cycle(from, i + 1), cycle(to, i + 1), cycle(to, i)])
  return [from, to, ...sides].map((points) =>
    face(points, subtract(centre(points), middle), ink, 'solid'),
  )
}

export const level = (plan: Point[], y: number) => plan.map(([x, z]): Vec => [x, y, z])
const upright = (profile: Point[], z: number) => profile.map(([x, y]): Vec => [x, y, z])

export const extrude = (profile: Point[], [front, back]: Span, ink: Ink) =>
  loft(upright(profile, front), upright(profile, back), ink)

export const box = (x: Span, y: Span, z: Span, ink: Ink) => extrude(rectangle(x, y), z, ink)

export const drum = ([x, z]: Point, y: Span, radius: Span, ink: Ink, sides = 40) =>
  loft(
    level(circle(x, z, radius[0], sides), y[0]),
    level(circle(x, z, radius[1], sides), y[1]),
    ink,
  )

export function beam(from: Vec, to: Vec, width: number, ink: Ink) {
  const along = unit(subtract(to, from))
  const across = unit(cross(along, Math.abs(along[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]))
  const through = cross(along, across)
  const end = (at: Vec) =>
    rectangle([-0.5, 0.5], [-0.5, 0.5]).map(([a, b]) =>
      add(add(at, across, a * width), through, b * width),
    )
  return loft(end(from), end(to), ink)
}

const COAT = 0.02

export const paintFront = (profile: Point[], z: number, ink: Ink) =>
  face(upright(profile, z - COAT), [0, 0, -1], ink, 'paint')

export const paintSide = (x: number, y: Span, z: Span, ink: Ink) =>
  face(
    rectangle(z, y).map(([depth, height]) => [x + COAT, height, depth]),
    [1, 0, 0],
    ink,
    'paint',
  )

export const paintGround = (plan: Point[], ink: Ink) =>
  face(level(plan, 0), [0, 1, 0], ink, 'paint')

/** Turns faces about the vertical axis through the origin, then moves them. */
export function place(faces: Face[], degrees: number, to: Vec = [0, 0, 0]): Face[] {
  const cos = Math.cos(radians(degrees))
  const sin = Math.sin(radians(degrees))
  const turn = ([x, y, z]: Vec): Vec => [x * cos - z * sin, y, x * sin + z * cos]
  return faces.map(({ points, plane, ink, kind }) =>
    face(
      points.map((point) => add(turn(point), to)),
      turn(plane.normal),
      ink,
      kind,
    ),
  )
}

/** Drops the faces where two slices meet, which would print as hairlines across a smooth wall. */
export function withoutJoins(faces: Face[]) {
  const key = ({ points }: Face) =>
    points
      .map((point) => point.map((metres) => Math.round(metres * 997)).join())
      .sort()
      .join(' ')
  const seen = new Map<string, Face>()
  const joins = new Set<Face>()
  for (const face of faces.filter(({ kind }) => kind === 'solid')) {
    const corners = key(face)
    const twin = seen.get(corners)
    if (twin && dot(twin.plane.normal, face.plane.normal) < 0) joins.add(twin).add(face)
    seen.set(corners, face)
  }
  return faces.filter((face) => !joins.has(face))
}
