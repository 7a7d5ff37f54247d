import type { Payload } from 'payload'
import { logoBox, SAMPLE_MARK, type Brand } from '@/features/platform/brand/brand'
import { logoPicture } from '@/features/platform/brand/logo-picture'
import { printPalette } from '@/features/platform/brand/palette'
import { loadBrand } from '@/features/platform/brand/queries'
import { PAGE } from './sheet'

export type Letterhead = { brand: Brand; picture?: Buffer }

export async function loadLetterhead(payload: Payload): Promise<Letterhead> {
  const brand = await loadBrand(payload)
  if (typeof brand.logo !== 'object') return { brand }
  return { brand, picture: await logoPicture(async () => payload, brand.logo.id, 'light') }
}

const MARK = 20
const GAP = 8

/** Draws the logo and the accent. Returns how far from the margin the name must start. */
export function drawLogo(doc: PDFKit.PDFDocument, { brand, picture }: Letterhead) {
  const colours = printPalette(brand.accent)
  if (brand.logo === 'sample') {
    const { cx, cy, r } = SAMPLE_MARK.sun
    doc
      .save()
      .translate(PAGE.left, PAGE.top)
      .scale(MARK / 32)
    doc.circle(cx, cy, r).fill(colours.accent)
    doc.path(SAMPLE_MARK.slabs).fill(colours.text).restore()
    return MARK + GAP
  }
  doc.rect(PAGE.left, PAGE.top + MARK + 11, PAGE.width, 1.5).fill(colours['accent-line'])
  if (brand.logo === 'none' || !picture) return 0
  const box = logoBox(brand.logo.light, MARK)
  doc.image(picture, PAGE.left, PAGE.top + (MARK - box.height) / 2, box)
  return box.width + GAP
}
