import type { Camera } from './camera'
import { rectangle } from './geometry'
import { mix } from './palettes'
import { times } from '../../random'
import type { Brief } from './scene'
import { fade, fill } from './svg'

function sunSpot({ width, height, subjectTop }: Camera, { random }: Brief) {
  const radius = Math.min(width, height) * random.between(0.07, 0.16)
  const y = Math.max(radius + height * 0.1, subjectTop + height * random.between(-0.06, 0.1))
  return { x: width * random.between(0.19, 0.3), y, radius }
}

const disc = (x: number, y: number, radius: number, { inks }: Brief) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${inks.disc}"/>`

function sunAndStreaks(camera: Camera, brief: Brief) {
  const { width, horizon } = camera
  const { inks, random } = brief
  const { x, y, radius } = sunSpot(camera, brief)
  const streaks = times(random.int(2, 4), (i) => {
    const length = width * random.between(0.2, 0.4)
    const from = width * (i % 2 ? random.between(0.55, 0.8) : random.between(-0.1, 0.12))
    const level = horizon * (0.3 + i * 0.11 + random.between(0, 0.06))
    const swell = length * 0.06
    return `M${from} ${level}q${length * 0.3} ${-swell} ${length * 0.5} ${-swell * 0.5}t${length * 0.5} ${swell * 0.5}z`
  })
  return `${disc(x, y, radius, brief)}<path d="${streaks.join('')}" fill="${inks.sky[1]}" opacity=".6"/>`
}

function halo(camera: Camera, brief: Brief) {
  const { x, y, radius } = sunSpot(camera, brief)
  const rings = times(
    5,
    (i) =>
      `<circle cx="${x}" cy="${y}" r="${radius * 0.6 + (i + 1) ** 1.35 * 105}" fill="${brief.inks.sky[1]}" opacity=".14"/>`,
  )
  return rings.join('') + disc(x, y, radius * 0.6, brief)
}

function bands({ width, horizon }: Camera, { inks, random }: Brief) {
  const count = random.int(6, 8)
  return times(count, (i) =>
    fill(
      [rectangle([0, width], [horizon * 0.9 * (i / count) ** 0.75, horizon])],
      mix(...inks.sky, i / (count - 1)),
    ),
  ).join('')
}

function cumulus({ width, horizon }: Camera, { inks, random }: Brief) {
  const bank = (x: number, base: number, length: number) => {
    const puffs = times(7, (i) => {
      const radius =
        length *
        (0.045 + 0.12 * Math.sin(((i + 0.3) / 6.6) * Math.PI) ** 2) *
        random.between(0.8, 1.25)
      const from = x + (i / 6 - 0.5) * length * 0.8 - radius
      return `M${from} ${base}a${radius} ${radius} 0 0 1 ${radius * 2} 0z`
    })
    return `<path d="${puffs.join('')}" fill="${mix(inks.sky[1], '#fff6e4', 0.35)}" opacity=".6"/>`
  }
  return (
    bank(
      width * random.between(0.1, 0.22),
      horizon * random.between(0.42, 0.6),
      random.between(700, 950),
    ) +
    bank(
      width * random.between(0.8, 0.92),
      horizon * random.between(0.4, 0.68),
      random.between(450, 700),
    )
  )
}

function shafts({ width, horizon }: Camera, { inks, random }: Brief) {
  const drop = random.between(0.25, 0.45) * width
  return times(3, (i) => {
    const y = horizon * (0.4 * i - 0.45)
    return `<path d="M0 ${y}L${width} ${y + drop * (1 + i * 0.3)}V${horizon * 3}H0z" fill="${inks.sky[1]}" opacity=".16"/>`
  }).join('')
}

export function sky(camera: Camera, brief: Brief) {
  const { width, horizon } = camera
  const weather = brief.random.pick([sunAndStreaks, sunAndStreaks, halo, bands, cumulus, shafts])
  const area = `<rect width="${width}" height="${horizon + 2}"`
  return `${fade('sky', ...brief.inks.sky)}${area} fill="url(#sky)"/>
    <clipPath id="above">${area}/></clipPath><g clip-path="url(#above)">${weather(camera, brief)}</g>`
}
