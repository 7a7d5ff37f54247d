import { fontIn, printable, runsOf } from './letters'
import { pairings, type PairingName } from './pairings'

/**
 * A line in the display face as SVG paths, so that drawing it needs no font on the server. It is one
 * unit high, and starts on the baseline at 0.
 */
export function lettering(text: string, pairing: PairingName) {
  const face = { pairing, role: 'heading' } as const
  const tracking = -0.02 * pairings[pairing].tight
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity }
  let paths = ''
  let x = 0
  for (const run of runsOf(printable(text, face), face)) {
    const font = fontIn(run.file)
    const unit = 1 / font.unitsPerEm
    const { glyphs, positions } = font.layout(run.text)
    for (const [index, { path }] of glyphs.entries()) {
      paths += `<path transform="translate(${x}) scale(${unit} ${-unit})" d="${path.toSVG()}"/>`
      const { minX, maxX, minY, maxY } = path.bbox
      box.left = Math.min(box.left, x + minX * unit)
      box.right = Math.max(box.right, x + maxX * unit)
      box.top = Math.min(box.top, -maxY * unit)
      box.bottom = Math.max(box.bottom, -minY * unit)
      x += (positions[index]?.xAdvance ?? 0) * unit + tracking
    }
  }
  return { paths, width: x, box }
}
