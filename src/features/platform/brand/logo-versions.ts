import { rgb, wcagContrast } from 'culori'
import sharp from 'sharp'
import type { Size, Tone } from './brand'
import { papers } from './palette'
import { alphaAt, isOpaque, symbolOf, type Pixels } from './pixels'

/** Below this contrast a part of a logo is lost. Yellow on white is still seen; navy on black is not. */
const VISIBLE = { light: 1.5, dark: 2.5 }

const GROUND = { light: papers.light.page.ground, dark: papers.light.section.ground }
const OPPOSITE = { light: 'dark', dark: 'light' } as const

/** For each pixel, whether its colour is lost on this ground. */
function lostOn({ data }: Pixels, tone: Tone) {
  const known = new Map<number, boolean>()
  return Uint8Array.from({ length: data.length / 4 }, (_, index) => {
    const colour = data.readUIntBE(index * 4, 3) & 0xfcfcfc
    const isLost =
      known.get(colour) ??
      wcagContrast(`#${colour.toString(16).padStart(6, '0')}`, GROUND[tone]) < VISIBLE[tone]
    known.set(colour, isLost)
    return Number(isLost)
  })
}

/**
 * Only the outline meets the ground, so white letters on a blue badge are not lost on white.
 * `lostShare` is how much of the outline is, and `standsFree` says that no other colour touches it.
 */
function judge(pixels: Pixels, tone: Tone) {
  const { width, data } = pixels
  const lost = lostOn(pixels, tone)
  const solid = data.reduce((most, byte, at) => (at % 4 === 3 ? Math.max(most, byte) : most), 0) / 2
  const count = { outline: 0, lost: 0, touching: 0 }
  for (let index = 0; index < lost.length; index++) {
    if (alphaAt(pixels, index) < solid) continue
    const around = [index - width, index + width]
    if (index % width > 0) around.push(index - 1)
    if (index % width < width - 1) around.push(index + 1)
    const drawn = around.filter((each) => alphaAt(pixels, each) >= solid)
    if (drawn.length < 4) {
      count.outline++
      if (lost[index]) count.lost++
    }
    if (lost[index] && drawn.some((each) => !lost[each])) count.touching++
  }
  const standsFree = count.touching < count.lost / 200
  // A filled rectangle with something in it brings its own ground.
  const hasGround = !standsFree && isOpaque(pixels)
  return { lost, standsFree, lostShare: hasGround ? 0 : count.lost / count.outline }
}

const imageOf = ({ data, width, height }: Pixels) =>
  sharp(data, { raw: { width, height, channels: 4 } })

function reversed(pixels: Pixels, lost: Uint8Array, colour: string) {
  const { r = 0, g = 0, b = 0 } = rgb(colour) ?? {}
  const channels = [r, g, b].map((share) => Math.round(share * 255))
  const data = Buffer.from(pixels.data)
  lost.forEach((isLost, index) => isLost && data.set(channels, index * 4))
  return imageOf({ ...pixels, data })
}

function onPlate(pixels: Pixels, background: string) {
  const margin = Math.ceil(Math.min(pixels.width, pixels.height) * 0.18)
  return imageOf(pixels)
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
}

/** Parts that would be lost take the colour of text. If that would spoil the logo, it gets a plate. */
function visibleOn(pixels: Pixels, tone: Tone) {
  const { lost, lostShare, standsFree } = judge(pixels, tone)
  if (lostShare < 0.1) return imageOf(pixels)
  const other = OPPOSITE[tone]
  if (standsFree) return reversed(pixels, lost, GROUND[other])
  return judge(pixels, other).lostShare < lostShare
    ? onPlate(pixels, GROUND[other])
    : imageOf(pixels)
}

export type Version = Size & { png: Buffer }

async function versionFor(pixels: Pixels, tone: Tone): Promise<Version> {
  const { data, info } = await visibleOn(pixels, tone).png().toBuffer({ resolveWithObject: true })
  return { png: data, width: info.width, height: info.height }
}

/** A square with a ground of its own, because a browser's tab may be of any colour. */
async function iconOf(pixels: Pixels) {
  const symbol = symbolOf(pixels)
  const tone = judge(symbol, 'light').lostShare > judge(symbol, 'dark').lostShare ? 'dark' : 'light'
  const isFilled = isOpaque(pixels)
  const [r, g, b] = symbol.data
  const background = isFilled ? { r, g, b } : GROUND[tone]
  const margin = isFilled ? 0 : 22
  const side = 192 - 2 * margin
  return sharp((await versionFor(symbol, tone)).png)
    .flatten({ background })
    .resize(side, side, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png()
    .toBuffer()
}

export const versionsOf = async (pixels: Pixels) => ({
  light: await versionFor(pixels, 'light'),
  dark: await versionFor(pixels, 'dark'),
  icon: await iconOf(pixels),
})
