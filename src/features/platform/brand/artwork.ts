import { logoBox, SAMPLE_MARK, type Brand, type Size } from './brand'
import { lettering } from './lettering'
import { paletteOf, papers, printPalette } from './palette'
import { PREVIEW } from './pictures'

const svg = ({ width, height }: Size, ground: string, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><rect width="${width}" height="${height}" fill="${ground}"/>${content}</svg>`

const placed = (x: number, y: number, scale: number, fill: string, content: string) =>
  `<g transform="translate(${x} ${y}) scale(${scale})" fill="${fill}">${content}</g>`

const picture = (png: Buffer, x: number, y: number, { width, height }: Size) =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`

function sampleMark(accent: string) {
  const { cx, cy, r } = SAMPLE_MARK.sun
  return `<circle cx="${cx}" cy="${cy}" r="${r}" fill="${accent}"/><path d="${SAMPLE_MARK.slabs}"/>`
}

function initialOf({ name, pairing }: Brand, colour: string) {
  const [initial = ''] = /[\p{L}\p{N}]/u.exec(name.normalize()) ?? []
  // Georgian is not written in capitals, although Unicode has them.
  const capital = /\p{sc=Georgian}/u.test(initial) ? initial : initial.toUpperCase()
  const { paths, box } = lettering(capital, pairing)
  if (!paths) return ''
  const scale = 24 / Math.max(box.right - box.left, box.bottom - box.top)
  const x = 20 - ((box.left + box.right) / 2) * scale
  return placed(x, 20 - ((box.top + box.bottom) / 2) * scale, scale, colour, paths)
}

/** `uploaded` is the square that was made from the owner's logo. */
export function drawIcon(brand: Brand, uploaded?: Buffer) {
  const square = { width: 40, height: 40 }
  const colours = printPalette(brand.accent)
  if (uploaded) return svg(square, colours.ground, picture(uploaded, 0, 0, square))
  return brand.logo === 'sample'
    ? svg(square, colours.ground, placed(4, 4, 1, colours.text, sampleMark(brand.accent)))
    : svg(square, brand.accent, initialOf(brand, colours['on-accent']))
}

/** One line, or two that are as even as the words allow. */
function linesOf({ name, pairing }: Brand) {
  const words = name.trim().split(/\s+/)
  const whole = lettering(words.join(' '), pairing)
  if (whole.width < 11 || words.length < 2) return [whole]
  const split = (at: number) => [words.slice(0, at).join(' '), words.slice(at).join(' ')]
  const longest = (lines: string[]) => Math.max(...lines.map(({ length }) => length))
  const [best = []] = words.map((_, at) => split(at)).sort((a, b) => longest(a) - longest(b))
  return best.map((line) => lettering(line, pairing))
}

function logoSize({ logo, paper, showsName }: Brand): Size {
  if (logo === 'none') return { width: 0, height: 0 }
  const mark = showsName ? 120 : 140
  return logo === 'sample' ? { width: mark * 1.3, height: mark * 1.3 } : logoBox(logo[paper], mark)
}

/** Centred, because some apps crop a preview to its middle. */
export function drawPreview(brand: Brand, uploaded?: Buffer) {
  const colours = paletteOf(brand.accent, papers[brand.paper].page)
  const { width, height } = PREVIEW
  const band = 22
  const logo = logoSize(brand)
  const lines = brand.showsName ? linesOf(brand) : []
  const size = Math.min(logo.height ? 96 : 132, ...lines.map((line) => 1000 / line.width))
  const gap = logo.height && lines.length ? 40 : 0
  const top = (height - band - logo.height - gap - lines.length * size * 1.05) / 2
  const left = (width - logo.width) / 2
  const parts = [
    `<rect y="${height - band}" width="${width}" height="${band}" fill="${colours['accent-line']}"/>`,
    uploaded ? picture(uploaded, left, top, logo) : '',
    brand.logo === 'sample'
      ? placed(left, top, logo.width / 32, colours.text, sampleMark(brand.accent))
      : '',
    ...lines.map((line, index) => {
      const baseline = top + logo.height + gap + size * (0.85 + index * 1.05)
      return placed((width - line.width * size) / 2, baseline, size, colours.text, line.paths)
    }),
  ]
  return svg(PREVIEW, colours.ground, parts.join(''))
}
