import type { Point, Vec } from './geometry'
import {
  add,
  bounds,
  clip,
  cross,
  dot,
  EPSILON,
  heightAbove,
  planeThrough,
  subtract,
  unit,
} from './geometry'
import { mix } from './palettes'
import { cycle } from '../../random'
import type { Face } from './solids'

export type Light = ReturnType<typeof lightScene>

const GRAZING = 0.02

/** `sun` is the unit vector towards the sun. */
export function lightScene(faces: Face[], sun: Vec, dark: string) {
  const across = unit(cross(sun, [0, 1, 0]))
  const up = cross(sun, across)
  const seenFromSun = (points: Vec[]) =>
    bounds(points.map((point): Point => [dot(point, across), dot(point, up)]))
  const casters = faces
    .filter(
      ({ kind, plane }) => (kind === 'solid' || kind === 'stand-in') && dot(plane.normal, sun) > 0,
    )
    .map(({ points }) => ({ points, ...seenFromSun(points) }))

  function shadowsOn({ points, plane, kind }: Face): Vec[][] {
    const facing = dot(plane.normal, sun)
    if (kind === 'cut-out' || facing < GRAZING) return []
    const { left, right, top, bottom } = seenFromSun(points)
    const above = { ...plane, offset: plane.offset + EPSILON * 10 }
    const edges = points.flatMap((point, i) => {
      const edge = subtract(cycle(points, i + 1), point)
      return dot(edge, edge) > EPSILON ** 2 ? [planeThrough(point, cross(plane.normal, edge))] : []
    })
    const land = (point: Vec) => add(point, sun, -heightAbove(plane, point) / facing)
    return casters
      .filter((it) => it.left < right && it.right > left && it.top < bottom && it.bottom > top)
      .map((caster) => edges.reduce(clip, clip(caster.points, above).map(land)))
      .filter((shadow) => shadow.length > 2)
  }

  function tones({ ink: [lit, shade], plane: { normal }, kind }: Face) {
    if (kind === 'cut-out') return { surface: lit, shadow: lit }
    // Shaded faces differ a little by direction. Otherwise a corner inside a shadow would be
    // invisible.
    const gloom = 0.16 * Math.max(0, normal[0]) + 0.38 * Math.max(0, -normal[1])
    const shadow = mix(shade, dark, gloom)
    const facing = dot(normal, sun)
    if (facing < GRAZING) return { surface: shadow, shadow }
    const strength = Math.min(1, 0.5 + facing * 1.15 + Math.max(0, normal[1]) ** 4 * 0.3)
    return { surface: mix(shade, lit, strength), shadow }
  }

  return { shadowsOn, tones }
}
