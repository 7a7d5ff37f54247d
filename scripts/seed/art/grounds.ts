import type { Point, Vec } from './geometry'
import { rectangle } from './geometry'
import type { Ink } from './palettes'
import { mix } from './palettes'
import { times } from '../../random'
import type { Brief } from './scene'
import { paintGround } from './solids'

const FAR = 100_000

export const blend = (a: Ink, b: Ink, amount: number): Ink => [
  mix(a[0], b[0], amount),
  mix(a[1], b[1], amount),
]

/** Bands that run towards the viewer and lead the eye up to the building. */
export function forecourt({ inks, random }: Brief, halfWidth: number, back: number) {
  const count = random.pick([9, 13, 17])
  const band = (halfWidth * 2) / count
  return times(count, (i) =>
    paintGround(
      rectangle([-halfWidth + i * band, -halfWidth + (i + 1) * band], [-200, back]),
      blend(inks.ground, [inks.concrete[0], inks.ground[1]], i % 2 ? 0.14 : 0.3),
    ),
  )
}

export const fields = ({ inks, random }: Brief, from: number) =>
  times(7, (i) =>
    paintGround(
      rectangle([-FAR, FAR], [from * 1.6 ** i, i < 6 ? from * 1.6 ** (i + 1) : FAR]),
      blend(
        inks.ground,
        [inks.hills, inks.dark],
        0.1 + i * 0.09 + (i % 2) * random.between(0.1, 0.3),
      ),
    ),
  )

/** A couple and a few people on their own, spread along the front of a building. */
export function strollers({ random }: Brief, [left, right]: Point, z: Point): Vec[] {
  const count = random.int(2, 4)
  return times(count, (i): Vec[] => {
    const x = left + ((i + random.between(0.2, 0.8)) / count) * (right - left)
    const depth = random.between(...z)
    return i === 1
      ? [
          [x, 0, depth],
          [x + 0.7, 0, depth + 0.3],
        ]
      : [[x, 0, depth]]
  }).flat()
}

export const grove = ({ random }: Brief, [x, z]: Point, step: Point, height: number) =>
  times(random.int(2, 4), (i) => ({
    at: [x + step[0] * i, 0, z + step[1] * i] satisfies Vec,
    height: height * random.between(0.72, 1.1),
  }))
