// Gives each place a dot, and a label that covers no other label or dot. All sizes are in pixels.
import { sumBy } from '@/lib/base/lists'
import {
  boxAround,
  covers,
  distance,
  distanceToLeg,
  fitsIn,
  overlaps,
  type Box,
  type Point,
} from './outlines'

export type Spot = { at: Point; name: string; day?: number }

/** One dot. It stands for all the places that are too close to tell apart. */
type Mark = { at: Point; name: string; days: number[]; isMain: boolean }

export type Label = {
  at: Point
  name: string
  /** Such as "1, 4–6". Only the place where a day begins has them. */
  days: string
  isMain: boolean
  /** Absent if there is no room for the label. */
  box?: Box
  /** Where a line from the dot meets a label that had to stand away from it. */
  leader?: Point
}

export const LABEL_HEIGHT = 18
export const PLATE_GAP = 5
const MAX_LETTERS = 28

/** 1, 4–6 */
export function formatDays(days: number[]) {
  const sorted = [...new Set(days)].sort((a, b) => a - b)
  const firsts = sorted.filter((day) => !sorted.includes(day - 1))
  const lasts = sorted.filter((day) => !sorted.includes(day + 1))
  return firsts
    .map((day, index) => (day === lasts[index] ? day : `${day}–${lasts[index]}`))
    .join(', ')
}

/** The server does not know the face, so this errs on the wide side. */
const textWidth = (text: string) =>
  sumBy([...text], (letter) => {
    if (/[ ijlI.,'’]/.test(letter)) return 4
    if (/[mwMW]|[^\0-\u04ff–]/.test(letter)) return 12.5
    return /\p{Lu}/u.test(letter) ? 9.5 : 7.6
  })

export const plateWidth = (days: string) =>
  days ? Math.max(LABEL_HEIGHT, Math.round(textWidth(days) * 0.92 + 8)) : 0

function shortened(name: string) {
  const letters = [...name]
  return letters.length > MAX_LETTERS
    ? `${letters
        .slice(0, MAX_LETTERS - 1)
        .join('')
        .trim()}…`
    : name
}

function marksOf(spots: Spot[], mergeWithin: number) {
  const isMain = ({ day }: Spot, index: number) => !day || spots[index - 1]?.day !== day
  const marks: Mark[] = []
  for (const spot of [
    ...spots.filter(isMain),
    ...spots.filter((spot, index) => !isMain(spot, index)),
  ]) {
    const { at, name, day } = spot
    const days = day ? [day] : []
    const near = marks.find((mark) => distance(mark.at, at) < mergeWithin)
    if (near) Object.assign(near, { name: near.name || name, days: [...near.days, ...days] })
    else marks.push({ at, name, days, isMain: isMain(spot, spots.indexOf(spot)) })
  }
  return marks
}

// prettier-ignore
const SIDES: Point[] = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]]
const BESIDE = 9

/** The boxes in which a label might stand, nearest first. */
const positionsAround = ([x, y]: Point, width: number, reaches: number[]) =>
  reaches.flatMap((reach) =>
    SIDES.map(([right, down]) => {
      const gap = right && down ? reach * 0.75 : reach
      const meets: Point = [x + right * gap, y + down * gap]
      const middle: Point = [meets[0] + (right * width) / 2, meets[1] + (down * LABEL_HEIGHT) / 2]
      return { box: boxAround(middle, width, LABEL_HEIGHT), meets, reach }
    }),
  )

const pointsAlong = (from: Point, to: Point) =>
  [0.2, 0.4, 0.6, 0.8, 1].map((share): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ])

type Scene = { frame: Box; route: Point[]; reserved: Box[] }

/** Gives each mark in turn the best position that is left. */
function labelInTurn(marks: Mark[], { frame, route, reserved }: Scene) {
  const taken = [...reserved]
  const dots = marks.map(({ at }) => boxAround(at, 8))
  let cost = 0
  const labels = marks.map(({ at, isMain, ...mark }): Label => {
    const whole = shortened(mark.name)
    const days = isMain ? formatDays(mark.days) : ''
    const others = marks.filter((other) => other.at !== at)
    const reaches = isMain ? [BESIDE, 22, 36, 52] : [BESIDE - 2, 20]
    // Where the name has no room, its number can stand alone.
    const [best] = (days ? [whole, ''] : [whole])
      .flatMap((name) => {
        const width = plateWidth(days) + (days && name ? PLATE_GAP : 0) + textWidth(name)
        return positionsAround(at, width, reaches).map((position) => ({ ...position, name }))
      })
      .filter(({ box }) => box.width && fitsIn(frame, box))
      .filter(({ box }) => ![...taken, ...dots].some((other) => overlaps(box, other, 2)))
      .filter(
        ({ meets }) => !pointsAlong(at, meets).some((on) => taken.some((box) => covers(box, on))),
      )
      .map((position) => {
        const { box, reach, meets, name } = position
        const onRoute = route.filter((point) => covers(box, point)).length
        // A label right beside another dot could be read as that dot's.
        const crowds = others.filter((other) => overlaps(box, boxAround(other.at, 26))).length
        const crosses = others.some((other) => distanceToLeg(other.at, at, meets) < 7)
        const unnamed = name === whole ? 0 : 150
        // Above or below its dot, a long label starts far from it, perhaps at another dot.
        const plate: Point = [box.x + plateWidth(days) / 2, box.y + LABEL_HEIGHT / 2]
        const misleads =
          days &&
          meets[0] === at[0] &&
          others.some((other) => distance(other.at, plate) < distance(at, plate))
        return {
          ...position,
          cost:
            reach +
            Math.min(onRoute, 6) * 8 +
            crowds * 16 +
            (crosses ? 80 : 0) +
            unnamed +
            (misleads ? 200 : 0),
        }
      })
      .sort((a, b) => a.cost - b.cost)
    const leader = best && best.reach > BESIDE ? best.meets : undefined
    cost += (best?.cost ?? (days ? 10_000 : 70)) * (isMain ? 2 : 1)
    if (best) taken.push(best.box)
    if (leader) dots.push(...pointsAlong(at, leader).map((point) => boxAround(point, 1)))
    return { at, name: best?.name ?? whole, days, isMain, box: best?.box, leader }
  })
  return { labels, cost }
}

/** Who chooses first decides what is left for the others, so several orders are tried. */
function labelAll(marks: Mark[], scene: Scene) {
  const tries = SIDES.map(([right, down]) => {
    const rank = ({ at }: Mark) => at[0] * right + at[1] * down
    const order = marks.toSorted((a, b) => Number(b.isMain) - Number(a.isMain) || rank(a) - rank(b))
    return labelInTurn(order, scene)
  })
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).labels
}

/** Where it is too crowded for every day's number, neighbours share a dot. */
export function placeLabels(spots: Spot[], scene: Scene) {
  let labels: Label[] = []
  for (const mergeWithin of [7, 14, 24, 40, 64]) {
    labels = labelAll(marksOf(spots, mergeWithin), scene)
    if (labels.every(({ days, box }) => box || !days)) break
  }
  return labels
}
