import { fileTypeFromBuffer } from 'file-type'
import sharp from 'sharp'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { LOGO_TYPES, MAX_LOGO_PIXELS } from './limits'
import { cropped, isOpaque, withoutWhiteGround, type Pixels } from './pixels'

const KEPT = { width: 1400, height: 512 }
const MIN_SIDE = 32

const refuse = (message: string) => fieldRefusal('file', message)

async function formatOf(file: Buffer) {
  const { mime = 'application/xml' } = (await fileTypeFromBuffer(file)) ?? {}
  if (mime === 'application/xml' && file.includes('<svg')) return 'vector'
  if ([...LOGO_TYPES, 'image/apng'].includes(mime)) return 'raster'
  throw refuse('The logo must be an SVG, PNG, WebP or JPEG.')
}

/** An SVG that is read from memory has no address, so its renderer follows no link out of it. */
async function decode(file: Buffer, isVector: boolean): Promise<Pixels> {
  const image = sharp(file, { autoOrient: true, limitInputPixels: false }).timeout({ seconds: 10 })
  const { width, height } = await image.metadata()
  if (!isVector && width * height > MAX_LOGO_PIXELS)
    throw refuse('The logo has more than 25 megapixels. Export it smaller.')
  // Larger than it is kept, because its margins are still to be cut off.
  const { data, info } = await image
    .resize(2000, 1200, { fit: 'inside', withoutEnlargement: !isVector })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height }
}

async function shrunk({ data, width, height }: Pixels): Promise<Pixels> {
  const small = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize({ ...KEPT, fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true })
  return { data: small.data, width: small.info.width, height: small.info.height }
}

function warningAbout(svg: string) {
  if (/<(\w+:)?image\b[^>]*href\s*=\s*["'](?!data:)/.test(svg))
    return 'It links to a picture in another file, which is left out.'
  if (/<(\w+:)?text\b/.test(svg))
    return 'Its text may not be in your font. If it looks wrong, export it with the text as outlines.'
}

/** Turns an uploaded file into bare pixels, without its margins. Nothing else of it is kept. */
export async function readLogo(file: Buffer) {
  const isVector = (await formatOf(file)) === 'vector'
  const whole = await decode(file, isVector).catch((error: unknown) => {
    throw error instanceof Refusal ? error : refuse('The logo could not be read. Export it again.')
  })
  const drawn = cropped(isOpaque(whole) ? withoutWhiteGround(whole) : whole)
  const warning = isVector ? warningAbout(file.toString()) : undefined
  if (!drawn) throw refuse(`The logo is blank. ${warning ?? ''}`.trim())
  if (Math.max(drawn.width, drawn.height) < MIN_SIDE)
    throw refuse(`The logo is smaller than ${MIN_SIDE} pixels. Export it larger.`)
  return { pixels: await shrunk(drawn), warning }
}
