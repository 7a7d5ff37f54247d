import type { Point, Vec } from './geometry'
import { add, bounds, dot, planeThrough, radians, subtract } from './geometry'
import type { Scene } from './scene'

export type Size = { width: number; height: number }
export type Camera = ReturnType<typeof frameScene>

/** A shift lens: it looks level, so verticals stay upright, and slides to centre the subject. */
export function frameScene({ building, view }: Scene, { width, height }: Size) {
  const points = building.flatMap((face) => face.points)
  const plan = bounds(points.map(([x, , z]) => [x, z]))
  const turn = radians(view.turn)
  const forward: Vec = [-Math.sin(turn), 0, Math.cos(turn)]
  const right: Vec = [Math.cos(turn), 0, Math.sin(turn)]
  const target: Vec = [(plan.left + plan.right) / 2, view.eyeHeight, (plan.top + plan.bottom) / 2]
  const eye = add(target, forward, -view.distance)

  const onFilm = (point: Vec): Point => {
    const ray = subtract(point, eye)
    const depth = dot(ray, forward)
    return [dot(ray, right) / depth, -ray[1] / depth]
  }
  const film = bounds(points.map(onFilm))
  const portrait = height > width
  const zoom = Math.min(
    (width * (portrait ? 0.86 : 0.68) * (view.spread ?? 1)) / (film.right - film.left),
    (height * (portrait ? 0.7 : 0.63)) / (film.bottom - film.top),
  )
  const subjectHeight = (film.bottom - film.top) * zoom
  const base = Math.min(height * (portrait ? 0.83 : 0.81), height * 0.56 + subjectHeight / 2)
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
    near: planeThrough(add(eye, forward), forward),
    project(point: Vec): Point {
      const [x, y] = onFilm(point)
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
