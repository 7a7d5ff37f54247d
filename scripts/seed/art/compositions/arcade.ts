import type { Point } from '../geometry'
import { rectangle } from '../geometry'
import { forecourt, grove, strollers } from '../grounds'
import type { Ink } from '../palettes'
import { cycle, times } from '../../../random'
import type { Brief, Scene } from '../scene'
import { box, extrude, place } from '../solids'

const SLICES = 22

/** The arch is built from vertical slices, because every solid has to be convex. */
function arch(width: number, height: number, stretch: number, ink: Ink) {
  const radius = width * 0.4
  const spring = height - width * 0.16 - radius * stretch
  const curve = (i: number): Point => {
    const angle = (i / SLICES) * Math.PI
    return [width / 2 - Math.cos(angle) * radius, spring + Math.sin(angle) * radius * stretch]
  }
  const wall = [0, 1.1] as const
  return [
    ...box([0, width * 0.1], [0, height], wall, ink),
    ...box([width * 0.9, width], [0, height], wall, ink),
    ...times(SLICES, (i) => {
      const [from, to] = [curve(i), curve(i + 1)]
      return extrude([from, to, [to[0], height], [from[0], height]], wall, ink)
    }).flat(),
  ]
}

export function arcade(brief: Brief): Scene {
  const { random, inks, portrait, variant } = brief
  const bays = portrait ? 3 : random.int(5, 6)
  const half = bays * 3
  const height = random.between(11, 13.5)
  const stretch = random.pick([1, 1, 1.6])
  const loggia = cycle([true, false], variant)
  const top = loggia ? height + 6 : height + (portrait ? 5 : 2)
  const row = (count: number, y: number, rise: number) =>
    times(count, (i) =>
      place(arch((half * 2) / count, rise, stretch, inks.concrete), 0, [
        -half + (i * half * 2) / count,
        y,
        0,
      ]),
    ).flat()
  return {
    subject: `a tall arcade throwing arches of sunlight on a coloured wall${loggia ? '' : ' beside a pool'}`,
    view: {
      turn: random.between(16, 34),
      distance: 44,
      sunBearing: 38,
      shots: ['close'],
      eyeHeight: 2.6,
      spread: 1.08,
    },
    building: [
      ...(loggia ? [...row(bays, 0, height), ...row(bays * 2, height, 6)] : row(bays, 0, top)),
      ...(loggia ? box([-half, half], [height - 0.5, height], [-0.4, 4], inks.concrete) : []),
      ...box([-half, half], [0, top], [3.6, 9], inks.accent),
      ...box([-half - 0.8, half + 0.8], [top, top + 0.8], [-0.8, 9.5], inks.concrete),
    ],
    paving: forecourt(brief, half + 6, 10),
    pool: loggia ? undefined : rectangle([-half - 6, half + 6], [-60, -2.5]),
    people: strollers(brief, [-half / 2, half], loggia ? [-9, -2] : [-1.8, -0.6]),
    cypresses: [
      ...grove(brief, [-half - 5, 2], [-3.5, 0], 12),
      ...grove(brief, [half + 4, 14], [2, 4], 11),
    ],
    skyline: 'hills',
  }
}
