import type { PairingName } from './pairings'

export type Tone = 'light' | 'dark'
export type Size = { width: number; height: number }

/** An uploaded logo has a version for each tone of ground. */
export type OwnLogo = { id: string } & Record<Tone, Size>

export type Brand = {
  name: string
  logo: 'sample' | 'none' | OwnLogo
  showsName: boolean
  accent: string
  pairing: PairingName
  paper: Tone
}

/** As the `brand` global stores them. */
export type BrandSettings = Omit<Brand, 'name' | 'logo'> & { logo: string }

export const SAMPLE_SETTINGS = {
  logo: 'sample',
  showsName: true,
  accent: '#f4ab1f',
  pairing: 'archivo',
  paper: 'light',
} as const satisfies BrandSettings

/** Three stacked slabs under a sun, on a square of 32. */
export const SAMPLE_MARK = {
  sun: { cx: 25, cy: 7, r: 6 },
  slabs: 'M1 8h19v6H1zM9 16h22v6H9zM1 24h22v6H1z',
}

/** A colour as `#rrggbb`, if the text is a hex code in any of its usual spellings. */
export function hexColour(text: unknown) {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(String(text).trim()) ?? []
  if (typeof text !== 'string' || !digits) return undefined
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`.toLowerCase()
}

/** The id holds both sizes, so that a page or a mail can lay the logo out without reading it. */
export const logoId = (hash: string, light: Size, dark: Size) =>
  `${hash}-${light.width}x${light.height}-${dark.width}x${dark.height}`

function logoOf(id: string): Brand['logo'] {
  if (id === 'sample') return id
  const sizes = [...id.matchAll(/-(\d+)x(\d+)/g)]
  const [light, dark] = sizes.map((size) => ({ width: Number(size[1]), height: Number(size[2]) }))
  return light && dark ? { id, light, dark } : 'none'
}

export function brandOf(name: string, settings: BrandSettings): Brand {
  const { pairing, paper } = settings
  const logo = logoOf(settings.logo)
  const accent = hexColour(settings.accent) ?? SAMPLE_SETTINGS.accent
  return { name, logo, showsName: settings.showsName || logo === 'none', accent, pairing, paper }
}

/**
 * The size at which a logo looks as heavy as a square mark of side `mark`. The wider it is, the
 * lower it is set.
 */
export function logoBox({ width, height }: Size, mark: number): Size {
  const ratio = width / height
  const set = Math.min(mark * 1.6, (mark * 1.4) / ratio ** 0.2, (mark * 7.5) / ratio)
  return { width: Math.max(1, Math.round(set * ratio)), height: Math.max(1, Math.round(set)) }
}

export const PICTURES = '/media/brand/'

export const logoPath = ({ id }: OwnLogo, tone: Tone) => `${PICTURES}${tone}.${id}.png`
