import { createHash } from 'node:crypto'
import { PICTURES, type Brand } from './brand'

export const PREVIEW = { width: 1200, height: 630 }

export const versionOf = (brand: Brand) =>
  createHash('sha256').update(JSON.stringify(brand)).digest('hex').slice(0, 12)

/** The address changes with the brand, so that no browser or app keeps an old picture. */
export const picturePath = (brand: Brand, kind: 'icon' | 'touch-icon' | 'preview') =>
  `${PICTURES}${kind}.${versionOf(brand)}.png`

export const iconsOf = (brand: Brand) => ({
  icon: { url: picturePath(brand, 'icon'), type: 'image/png', sizes: '96x96' },
  apple: picturePath(brand, 'touch-icon'),
})

export const linkPreviewOf = (brand: Brand) => ({
  url: picturePath(brand, 'preview'),
  ...PREVIEW,
  alt: brand.name,
})
