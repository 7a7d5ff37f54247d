import type { Camera } from './camera'
import type { Point } from './geometry'
import type { Colourway } from './palettes'
import { mix } from './palettes'
import type { Random } from '../../random'
import { cycle, times } from '../../random'
import type { Scene } from './scene'
import { fade, fill, outline } from './svg'

export function birds({ width, height }: Camera, inks: Colourway, random: Random) {
  const x = width * random.between(0.76, 0.84)
  const y = height * random.between(0.1, 0.2)
  return times(random.int(3, 5), (i) => {
    const at = `${x + i * 44 + random.between(-14, 14)} ${y + random.between(-50, 50)}`
    return `<path transform="translate(${at}) rotate(${random.between(-25, 20)}) scale(${random.between(0.7, 1.3)})" d="M-15-4Q-6-8 0 0Q6-9 15-6Q6-4 0 4Q-6-3-15-4Z" fill="${inks.dark}"/>`
  }).join('')
}

function roughen(line: Point[], random: Random, passes: number): Point[] {
  if (passes === 0) return line
  const finer = line.flatMap((point, i): Point[] => {
    const next = line[i + 1]
    if (!next) return [point]
    const reach = Math.hypot(next[0] - point[0], next[1] - point[1]) * 0.085
    const between = (axis: 0 | 1) => (point[axis] + next[axis]) / 2 + random.between(-reach, reach)
    return [point, [between(0), between(1)]]
  })
  return roughen(finer, random, passes - 1)
}

function peak([x, y]: Point, base: number, id: string, random: Random) {
  const rise = base - y
  const slope = (reach: number) =>
    roughen(
      [
        [x, y],
        [x + rise * reach * 0.4, y + rise * 0.52],
        [x + rise * reach, base],
      ],
      random,
      3,
    )
  const west = slope(-random.between(1.4, 2.1))
  const east = slope(random.between(1.4, 2.1))
  const spur = roughen(
    times(6, (i): Point => [x + rise * (i / 5) * cycle([0.45, -0.25], i), y + (rise * i) / 5]),
    random,
    2,
  )
  const flank = (edge: Point[]) =>
    outline([...spur.toReversed(), ...edge].map(([px, py]) => [px, Math.min(py, base)]))
  return `<path d="${outline([...west.toReversed(), ...east])}" fill="url(#${id}-lit)"/><path d="${flank(east)}" fill="url(#${id}-shade)"/>`
}

function range(
  { width, horizon }: Camera,
  rise: number,
  depth: number,
  inks: Colourway,
  random: Random,
) {
  const id = `range-${Math.round(depth * 10)}`
  const shade = mix(inks.hills, inks.sky[1], depth * 0.5)
  const lit = mix(shade, inks.concrete[0], 0.16 + depth * 0.42)
  const haze = mix(inks.hills, inks.sky[1], 0.25 + depth * 0.55)
  const count = Math.max(2, Math.round(width / (rise * 1.5)))
  const peaks = times(count + 1, (i): Point => [
    ((i + random.between(-0.35, 0.35)) / count) * width,
    horizon - rise * random.between(0.62, 1),
  ])
  return (
    fade(`${id}-lit`, lit, haze) +
    fade(`${id}-shade`, shade, haze) +
    peaks
      .toSorted((a, b) => a[1] - b[1])
      .map((top) => peak(top, horizon + 2, id, random))
      .join('')
  )
}

function hill({ width, horizon }: Camera, rise: number, colour: string, random: Random) {
  const phase = random.between(0, 7)
  const wavelength = random.between(190, 330)
  const crest = times(81, (i): Point => {
    const x = (i / 80) * width
    const swell =
      0.6 + 0.3 * Math.sin(x / wavelength + phase) + 0.1 * Math.sin((x * 2.3) / wavelength)
    return [x, horizon - rise * swell]
  })
  return fill([[[0, horizon + 2], ...crest, [width, horizon + 2]]], colour)
}

export function skyline(kind: Scene['skyline'], camera: Camera, inks: Colourway, random: Random) {
  const hills = (rise: number, haze: number) =>
    hill(camera, rise, mix(inks.hills, inks.sky[1], haze), random)
  const peaks = (share: number, depth: number) =>
    range(camera, Math.max(camera.horizon, 800) * share, depth, inks, random)
  if (kind === 'hills') return hills(190, 0.62) + hills(115, 0.32) + hills(50, 0)
  if (kind === 'mountains') return peaks(0.31, 0.7) + hills(100, 0.22) + hills(45, 0)
  return peaks(0.72, 1) + peaks(0.46, 0.5) + peaks(0.22, 0.1) + hills(50, 0)
}
