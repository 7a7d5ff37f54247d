import type { Payload } from 'payload'
import {
  logoBox,
  SAMPLE_MARK,
  type Brand,
  type OwnLogo,
  type Tone,
} from '@/features/platform/brand/brand'
import { logoPicture } from '@/features/platform/brand/logo-picture'
import { facesOf } from '@/features/platform/brand/pairings'
import { papers } from '@/features/platform/brand/palette'
import { brandStyles } from '@/features/platform/brand/styles'
import { fontPath } from '@/features/platform/brand/web-fonts'
import { Html, markup } from '@/lib/base/html'
import { STYLES } from './styles'

const FONT_FOLDER = '/offline/fonts/'
const MARK = 24

export const fontPaths = ({ pairing }: Brand) =>
  facesOf(pairing).map((face) => fontPath(face, FONT_FOLDER))

/** A file that is opened far from the site has no web fonts. */
export const stylesOf = (brand: Brand, where: 'site' | 'file') =>
  markup`<meta name="theme-color" content="${papers[brand.paper].page.ground}"><link rel="icon" href="data:,"><style>${new Html(brandStyles(brand, where === 'site' && FONT_FOLDER) + STYLES)}</style>`

/** The picture is inside the page, so that a stored copy is whole. */
async function ownLogo(payload: Payload, { name, showsName, paper }: Brand, logo: OwnLogo) {
  const inline = async (tone: Tone) =>
    `data:image/png;base64,${(await logoPicture(async () => payload, logo.id, tone))?.toString('base64')}`
  const forPrint =
    paper === 'dark' && markup`<source media="print" srcset="${await inline('light')}">`
  const { width, height } = logoBox(logo[paper], MARK)
  return markup`<picture>${forPrint}<img src="${await inline(paper)}" alt="${!showsName && name}" width="${width}" height="${height}" style="display:block;object-fit:contain"></picture>`
}

function sampleLogo({ accent }: Brand) {
  const { cx, cy, r } = SAMPLE_MARK.sun
  return markup`<svg width="${MARK}" height="${MARK}" viewBox="0 0 32 32" aria-hidden="true"><circle cx="${cx}" cy="${cy}" r="${r}" fill="${accent}"/><path d="${SAMPLE_MARK.slabs}" fill="currentColor"/></svg>`
}

export async function brandLine(payload: Payload, brand: Brand) {
  const { logo, name, showsName } = brand
  const mark =
    typeof logo === 'object'
      ? await ownLogo(payload, brand, logo)
      : logo === 'sample' && sampleLogo(brand)
  return markup`<p class="brand" translate="no">${mark}${showsName && name}</p>`
}
