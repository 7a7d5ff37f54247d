import type { Size } from './brand'

/** Red, green, blue and alpha, a byte each, row by row. */
export type Pixels = Size & { data: Buffer }

/** Fainter than this is the noise of a JPEG. */
const FAINT = 16

export const alphaAt = ({ data }: Pixels, index: number) => data[index * 4 + 3] ?? 0

export const isOpaque = ({ data }: Pixels) => data.every((byte, at) => at % 4 < 3 || byte > 250)

const darknessAt = (data: Buffer, at: number) =>
  255 - Math.min(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0)

/** Makes white transparent if the corners are white. On white, the result looks the same. */
export function withoutWhiteGround(pixels: Pixels): Pixels {
  const { width, height } = pixels
  const corners = [0, width - 1, width * (height - 1), width * height - 1]
  if (corners.some((index) => darknessAt(pixels.data, index * 4) > FAINT)) return pixels
  const data = Buffer.alloc(pixels.data.length)
  for (let at = 0; at < data.length; at += 4) {
    const alpha = darknessAt(pixels.data, at)
    if (alpha <= FAINT) continue
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = 255 - ((255 - (pixels.data[channel] ?? 0)) * 255) / alpha
    data[at + 3] = alpha
  }
  return { data, width, height }
}

/** What is drawn left of the column `until`, without empty margins. Undefined if nothing is. */
export function cropped(pixels: Pixels, until = pixels.width): Pixels | undefined {
  const box = { left: until, right: 0, top: pixels.height, bottom: 0 }
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < until; x++) {
      if (alphaAt(pixels, y * pixels.width + x) <= FAINT) continue
      box.left = Math.min(box.left, x)
      box.right = Math.max(box.right, x + 1)
      box.top = Math.min(box.top, y)
      box.bottom = y + 1
    }
  if (!box.right) return undefined
  const width = box.right - box.left
  const rows = Array.from({ length: box.bottom - box.top }, (_, row) => {
    const start = ((box.top + row) * pixels.width + box.left) * 4
    return pixels.data.subarray(start, start + width * 4)
  })
  return { data: Buffer.concat(rows), width, height: rows.length }
}

/**
 * A wide logo cannot be read in an icon. This is its leading symbol or first letter, if a gap sets
 * one apart, and otherwise all of it.
 */
export function symbolOf(pixels: Pixels): Pixels {
  const { width, height } = pixels
  if (width < height * 2) return pixels
  const isEmpty = (x: number) =>
    Array.from({ length: height }).every((_, y) => alphaAt(pixels, y * width + x) <= FAINT)
  let widest = { start: 0, length: 0 }
  for (let start = Math.ceil(height / 4); start < height * 1.8; start++) {
    let length = 0
    while (start + length < width && isEmpty(start + length)) length++
    // A later gap must be clearly wider, or an icon would be cut after any two narrow letters.
    if (length > widest.length * 2) widest = { start, length }
    start += length
  }
  return cropped(pixels, widest.start) ?? pixels
}
