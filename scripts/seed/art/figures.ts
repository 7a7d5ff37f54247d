import type { Camera } from './camera'
import type { Point, Vec } from './geometry'
import { add, circle, cross, scale, unit } from './geometry'
import type { Colourway } from './palettes'
import { mix } from './palettes'
import type { Random } from '../../random'
import { times } from '../../random'
import type { Face } from './solids'
import { face } from './solids'

type Piece = { shape: Point[]; colour: string }

/**
 * Turns flat shapes to face the camera. Each gets an invisible copy that faces the sun, so that it
 * casts a full shadow.
 */
export function standUp(pieces: Piece[], at: Vec, camera: Camera, sun: Vec): Face[] {
  const sunwise = unit(cross(sun, [0, 1, 0]))
  return pieces.flatMap(({ shape, colour }) => {
    const along = (axis: Vec) => shape.map(([x, y]) => add(add(at, axis, x), [0, y, 0]))
    return [
      face(along(camera.right), scale(camera.forward, -1), [colour, colour], 'cut-out'),
      face(along(sunwise), sun, [colour, colour], 'stand-in'),
    ]
  })
}

export function person(random: Random, inks: Colourway): Piece[] {
  const stride = random.pick([0.1, 0.2, 0.3])
  const hem = random.pick([0.55, 0.8])
  const coat = random.pick([inks.dark, inks.second[0], inks.second[1]])
  const leg = (side: number): Point[] => [
    [side * 0.16, 0.9],
    [-side * 0.03, 0.9],
    [side * (stride - 0.05), 0],
    [side * (stride + 0.04), 0],
  ]
  return [
    { shape: leg(-1), colour: inks.dark },
    { shape: leg(1), colour: inks.dark },
    {
      shape: [
        [-0.24, hem],
        [0.24, hem],
        [0.21, 1.38],
        [0.07, 1.5],
        [-0.07, 1.5],
        [-0.21, 1.38],
      ],
      colour: coat,
    },
    { shape: circle(0.01, 1.62, 0.115, 12), colour: inks.dark },
  ]
}

export function cypress(height: number, inks: Colourway): Piece[] {
  const flank = (width: number) =>
    times(15, (i): Point => {
      const rise = i / 14
      return [width * height * Math.sin(Math.PI * (0.03 + 0.97 * rise) ** 0.68), height * rise]
    })
  return [
    { shape: [[0, 0], ...flank(-0.085)], colour: mix(inks.dark, inks.hills, 0.42) },
    { shape: [[0, 0], ...flank(0.085)], colour: inks.dark },
  ]
}
