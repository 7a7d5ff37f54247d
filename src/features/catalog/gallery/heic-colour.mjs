/** @typedef {import('./heic-boxes.mjs').Codes} Codes */

const FROM_P3 = [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0982]
const FROM_BT2020 = [1.6605, -0.5876, -0.0729, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1188]
const UNCHANGED = [1, 0, 0, 0, 1, 0, 0, 0, 1]

/** @type {Record<number, number[]>} Linear light to linear sRGB, row by row. */
const MATRICES = { 9: FROM_BT2020, 11: FROM_P3, 12: FROM_P3 }

/** @typedef {(value: number) => number} Curve */

/** @type {Curve} */
const fromSrgb = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
/** @type {Curve} */
const toSrgb = (light) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055)

/** @type {Record<number, Curve>} The two HDR curves of BT.2100, with 1 as white (203 nits). */
const HDR_CURVES = {
  16: (value) => {
    const root = value ** (1 / 78.84375)
    const share = Math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
    return (share ** (1 / 0.1593017578125) * 10_000) / 203
  },
  18: (value) => {
    const scene =
      value <= 0.5
        ? value ** 2 / 3
        : (Math.exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return (scene ** 1.2 * 1000) / 203
  },
}

/** @type {Curve} Keeps some detail in highlights that are too bright for a JPEG. */
const softenHighlights = (light) => (light <= 0.75 ? light : 1 - 0.0625 / (light - 0.5))

export const isHdr = (/** @type {Codes | undefined} */ codes) =>
  Boolean(codes && HDR_CURVES[codes.transfer])

/** Changes RGBA pixels in place. */
export function convertToSrgb(/** @type {Buffer} */ pixels, /** @type {Codes} */ codes) {
  const matrix = MATRICES[codes.primaries]
  const hdr = HDR_CURVES[codes.transfer]
  if (!matrix && !hdr) return
  const [rr = 0, rg = 0, rb = 0, gr = 0, gg = 0, gb = 0, br = 0, bg = 0, bb = 0] =
    matrix ?? UNCHANGED
  const STEPS = 8192
  const BRIGHTEST = hdr ? 16 : 1
  const lights = Float32Array.from({ length: 256 }, (_, value) => (hdr ?? fromSrgb)(value / 255))
  const values = Uint8ClampedArray.from(
    { length: STEPS * BRIGHTEST + 1 },
    (_, step) => 255 * toSrgb(hdr ? softenHighlights(step / STEPS) : step / STEPS),
  )
  const lightAt = (/** @type {number} */ at) => lights[pixels[at] ?? 0] ?? 0
  const valueOf = (/** @type {number} */ light) =>
    values[Math.round(Math.max(light, 0) * STEPS)] ?? 255
  for (let at = 0; at < pixels.length; at += 4) {
    const red = lightAt(at)
    const green = lightAt(at + 1)
    const blue = lightAt(at + 2)
    pixels[at] = valueOf(rr * red + rg * green + rb * blue)
    pixels[at + 1] = valueOf(gr * red + gg * green + gb * blue)
    pixels[at + 2] = valueOf(br * red + bg * green + bb * blue)
  }
}
