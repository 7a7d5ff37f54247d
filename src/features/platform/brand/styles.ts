import type { Brand, Tone } from './brand'
import { facesOf, pairings, type PairingName } from './pairings'
import { paletteOf, papers } from './palette'
import { fallbackFaces, fontFace, FONTS, fontStack } from './web-fonts'

export type Tokens = Record<string, string | number>

export function typeTokens(name: PairingName): Tokens {
  const { display, text, tight, headingWeight } = pairings[name]
  return {
    'font-display': fontStack(display),
    'font-text': fontStack(text),
    'heading-weight': headingWeight,
    tight,
  }
}

const rule = (selector: string, tokens: Tokens) =>
  `${selector}{${Object.entries(tokens)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';')}}`

// A dialog has the page's colours even when it opens from a dark section.
const colours = (accent: string, paper: Tone) =>
  rule(':root,dialog:not(.dark)', paletteOf(accent, papers[paper].page)) +
  rule('.dark', paletteOf(accent, papers[paper].section))

/** The fonts and design tokens of a page. It prints on light paper, whichever it has on screen. */
export const brandStyles = (
  { accent, pairing, paper }: Brand,
  fontFolder: string | false = FONTS,
) =>
  [
    ...(fontFolder
      ? facesOf(pairing).map((face) => fontFace(face, fontFolder) + fallbackFaces(face))
      : []),
    rule(':root', typeTokens(pairing)),
    colours(accent, 'light'),
    paper === 'dark' ? `@media screen{:root{color-scheme:dark}${colours(accent, paper)}}` : '',
  ].join('')
