import type { Point, Vec } from './geometry'
import { add, bounds, dot, planeThrough, radians, subtract } from './geometry'
import type { Scene } from './scene'

export type Size = { width: number; height: number }
type Shot = 'street' | 'raised' | 'close'
export type Camera = ReturnType<typeof frameScene>

/**
 * Places the camera. It works like a shift lens: it looks level, so that verticals stay upright,
 * and the image is shifted to centre the subject.
 */
export function frameScene({ building, view }: Scene, { width, height }: Size, shot: Shot) {
  const eyeHeight = shot === 'raised' ? view.distance * 0.24 : view.eyeHeight
  const points = building.flatMap((face) => face.points)
  const plan = bounds(points.map(([x, , z]) => [x, z]))
  const turn = radians(view.turn)
  const forward: Vec = [-Math.sin(turn), 0, Math.cos(turn)]
  const right: Vec = [Math.cos(turn), 0, Math.sin(turn)]
  const target: Vec = [(plan.left + plan.right) / 2, eyeHeight, (plan.top + plan.bottom) / 2]
  const eye = add(target, forward, -view.distance)

  const projectToPlane = (point: Vec): Point => {
    const ray = subtract(point, eye)
    const depth = dot(ray, forward)
    return [dot(ray, right) / depth, -ray[1] / depth]
  }
  const film = bounds(points.map(projectToPlane))
  const portrait = height > width
  const zoom =
    (shot === 'close' ? (portrait ? 1.18 : 1.28) : 1) *
    Math.min(
      (width * (portrait ? 0.86 : 0.72) * (view.spread ?? 1)) / (film.right - film.left),
      (height * (portrait ? 0.7 : 0.66)) / (film.bottom - film.top),
    )
  const subjectHeight = (film.bottom - film.top) * zoom
  const lowest = shot === 'close' ? 0.93 : 0.83
  const base = Math.min(height * lowest, height * 0.55 + subjectHeight / 2)
  const axis = width / 2 - ((film.left + film.right) / 2) * zoom
  const horizon = base - film.bottom * zoom

  return {
    width,
    height,
    eye,
    forward,
    right,
    horizon,
    subjectTop: base - subjectHeight,
    // Shapes are clipped to these planes, because the rasteriser drops a shape whose corners lie
    // far outside the image.
    limits: [
      planeThrough(add(eye, forward), forward),
      planeThrough(eye, add(forward, right, 0.5)),
      planeThrough(eye, add(forward, right, -0.5)),
    ],
    groundAt([x, y]: Point): Vec {
      const depth = (eyeHeight * zoom) / (y - horizon)
      return add(add([eye[0], 0, eye[2]], forward, depth), right, ((x - axis) / zoom) * depth)
    },
    project(point: Vec): Point {
      const [x, y] = projectToPlane(point)
      return [axis + x * zoom, horizon + y * zoom]
    },
  }
}

/** The same camera looking at the scene's reflection in water at ground level. */
export const reflected = (camera: Camera): Camera => ({
  ...camera,
  eye: [camera.eye[0], -camera.eye[1], camera.eye[2]],
  project: ([x, y, z]) => camera.project([x, -y, z]),
})
