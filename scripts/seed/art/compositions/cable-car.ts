import type { Point, Vec } from '../geometry'
import { rectangle } from '../geometry'
import { fields } from '../grounds'
import type { Ink } from '../palettes'
import { glass } from '../palettes'
import { times } from '../random'
import type { Brief, Scene } from '../scene'
import { beam, box, extrude, level, loft, place } from '../solids'

/** Hangs from the origin. */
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
  const slope = random.between(0.18, 0.34) * random.pick([1, -1])
  const mast = portrait ? -7.5 : -11.5
  const height = portrait ? 22 : 16
  const onCable = (x: number, z: number): Vec => [
    x,
    height + slope * (x - mast) * (slope < 0 && x > mast ? 0.6 : 1),
    z,
  ]
  const cable = (z: number) =>
    [-45, 45].flatMap((x) => beam(onCable(mast, z), onCable(x, z), 0.06, glass(inks)))
  const leg = (lean: number) =>
    extrude(
      [
        [mast + lean * 3 - 0.7, 0],
        [mast + lean * 3 + 0.7, 0],
        [mast + 0.5, height - 1],
        [mast - 0.5, height - 1],
      ],
      [2.2, 3.8],
      inks.concrete,
    )
  return {
    subject: 'a cable car passing a concrete pylon above a mountain lake',
    view: { turn: random.between(14, 30), distance: 36, eyeHeight: 3 },
    building: [
      ...place(cabin(brief, inks.accent, slope), 0, onCable(portrait ? 0 : -2, 0)),
      ...leg(-1),
      ...leg(1),
      ...box([mast - 0.8, mast + 0.8], [height - 1.2, height - 0.1], [-0.6, 6.6], inks.concrete),
      ...box(
        [mast - 1.8, mast + 1.8],
        [height * 0.4, height * 0.4 + 0.6],
        [2.3, 3.7],
        inks.concrete,
      ),
      ...box([mast - 4.5, -mast - 3], [0, 0.4], [1, 5], inks.concrete),
    ],
    surroundings: [...cable(0), ...cable(6)],
    paving: fields(brief, 12),
    pool: rectangle([-3000, 3000], [-100, 3000]),
    people: times(2, (i) => [3 + i * 0.7, 0.4, 2 + i * 0.3]),
    skyline: 'high-peaks',
  }
}
