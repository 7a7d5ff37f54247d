import type { Point, Vec } from '../geometry'
import { rectangle } from '../geometry'
import type { Ink } from '../palettes'
import { glass } from '../palettes'
import { times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { beam, box, level, loft, place } from '../solids'

/** The cabin is positioned so that it hangs from the origin. */
function cabin({ inks }: Brief, ink: Ink, slope: number) {
  const plan = (size: number): Point[] =>
    (
      [
        [-2, -1.4],
        [2, -1.4],
        [2.6, -0.8],
        [2.6, 0.8],
        [2, 1.4],
        [-2, 1.4],
        [-2.6, 0.8],
        [-2.6, -0.8],
      ] as const
    ).map(([x, z]) => [x * size, z * size])
  const band = (y: Point, size: Point, colour: Ink) =>
    loft(level(plan(size[0]), y[0]), level(plan(size[1]), y[1]), colour)
  const posts: Point[] = [...plan(0.98), [-0.66, -1.37], [0.66, -1.37]]
  return [
    ...band([-6.5, -5.5], [0.84, 1], ink),
    ...band([-5.5, -5.25], [1, 1], inks.concrete),
    ...band([-5.25, -4.9], [1, 1], ink),
    ...band([-4.9, -3.6], [0.95, 0.95], glass(inks)),
    ...band([-3.6, -3.3], [1.03, 1.03], ink),
    ...band([-3.3, -2.9], [1.03, 0.65], inks.concrete),
    ...posts.flatMap(([x, z]) => beam([x, -4.9, z], [x, -3.6, z], 0.14, inks.concrete)),
    ...[-1, 1].flatMap((x) => beam([x, -3, 0], [0, 0, 0], 0.17, glass(inks))),
    ...beam([-1.2, -1.2 * slope, 0], [1.2, 1.2 * slope, 0], 0.4, glass(inks)),
  ]
}

export function cableCar(brief: Brief): Scene {
  const { random, inks, portrait } = brief
  const slope = random.between(0.22, 0.46)
  const mast = portrait ? -6.5 : -9
  const height = portrait ? 17 : 12
  const onCable = (x: number, z: number): Vec => [
    x,
    height + slope * (x - mast) * (x < mast ? 0.3 : 1),
    z,
  ]
  const cable = (z: number) =>
    [-45, 45].flatMap((x) => beam(onCable(mast, z), onCable(x, z), 0.06, glass(inks)))
  const shaft = (y: number, size: number) =>
    level(rectangle([mast - size, mast + size], [3 - size, 3 + size]), y)
  const fork = height * 0.62
  const head = level(rectangle([mast - 0.6, mast + 0.6], [-0.4, 6.4]), height - 1.2)
  return {
    subject: 'a cable car passing a concrete pylon above a mountain lake',
    view: { turn: random.between(14, 30), distance: 30, spread: 1.1, eyeHeight: 3 },
    building: [
      ...place(cabin(brief, inks.accent, slope), 0, onCable(portrait ? 0 : 0.5, 0)),
      ...loft(shaft(0, 1.5), shaft(fork, 0.6), inks.concrete),
      ...loft(shaft(fork, 0.6), head, inks.concrete),
      ...box([mast - 0.8, mast + 0.8], [height - 1.2, height - 0.1], [-0.6, 6.6], inks.accent),
      ...box([mast - 4.5, -mast + 1], [0, 0.4], [1, 5], inks.concrete),
    ],
    surroundings: [...cable(0), ...cable(6)],
    pool: rectangle([-3000, 3000], [-100, 3000]),
    people: times(2, (i) => [4.5 + i * 0.7, 0.4, 2 + i * 0.3]),
    skyline: 'high-peaks',
  }
}
