import type { CSSProperties } from 'react'
import type { Brand, Tone } from '@/features/platform/brand/brand'
import { paletteOf, papers } from '@/features/platform/brand/palette'
import { typeTokens } from '@/features/platform/brand/styles'

/** Gives an element of the admin the site's own tokens. */
export function toneStyle(brand: Brand, paper: Tone, part: 'page' | 'section' = 'page') {
  const colours = paletteOf(brand.accent, papers[paper][part])
  const tokens = Object.entries({ ...colours, ...typeTokens(brand.pairing) })
  return {
    ...Object.fromEntries(tokens.map(([name, value]) => [`--${name}`, value])),
    background: colours.ground,
    color: colours.text,
  } as CSSProperties
}
