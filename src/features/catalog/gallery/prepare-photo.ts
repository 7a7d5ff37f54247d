import type { ExecFileException } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import path from 'node:path'
import sharp from 'sharp'
import { Refusal } from '@/lib/base/errors'
import { slugify } from '@/lib/base/slug'
import { decodeHeic, isHeic } from './decode-heic'
import { LONG_SIDE, MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, PHOTO_TOO_LARGE } from './limits'
import { makeSizes, open, type Pixels } from './sizes'

// No photo is read twice, so sharp's cache would only keep its pixels in memory.
sharp.cache(false)

const ACCEPTED = new Set(['jpeg', 'png', 'webp', 'tiff', 'heif'])
const RAW_NAME = /\.(3fr|arw|cr2|cr3|crw|dng|erf|iiq|nef|nrw|orf|pef|raf|raw|rw2|rwl|srw|x3f)$/i

const refuse = (message: string, status = 400) =>
  new Refusal(status, message, { fields: { file: message } })

/** Many RAW files are TIFFs inside, of which sharp would read only the small preview. */
const isRaw = (name: string, data: Buffer) =>
  RAW_NAME.test(name) ||
  /^(II\*\0.{4}CR|.{4}ftypcrx|FUJIFILMCCD-RAW)/s.test(data.toString('latin1', 0, 16))

const DAMAGED =
  'This file is damaged or is not a photo. Export it again as a JPEG, and upload that.'
const TOO_MANY_PIXELS =
  'This photo has more than 120 megapixels. Export it at about 4,000 pixels on the long side, and upload that.'
const OUT_OF_RESOURCES =
  'The server ran out of time or memory for this HEIC photo. Export it as a JPEG, and upload that.'

async function fromHeic(data: Buffer) {
  const png = await decodeHeic(data).catch(({ signal }: ExecFileException) => {
    throw refuse(signal ? OUT_OF_RESOURCES : DAMAGED)
  })
  if (!png) throw refuse(TOO_MANY_PIXELS)
  return png
}

/** Returns the photo in a format that sharp can read, or refuses the upload. */
async function readablePhoto(name: string, data: Buffer) {
  if (data.length > MAX_PHOTO_BYTES) throw refuse(PHOTO_TOO_LARGE, 413)
  if (isRaw(name, data)) {
    throw refuse(
      'RAW files cannot be shown on the web. Export the photo as a JPEG, and upload that.',
    )
  }
  if (isHeic(data)) return fromHeic(data)
  const { format, width, height } = await readHeader(data).catch(() => {
    throw refuse(DAMAGED)
  })
  if (!ACCEPTED.has(format)) {
    throw refuse(
      `${format.toUpperCase()} files are not accepted. Upload a JPEG, HEIC, PNG, WebP, AVIF or TIFF.`,
    )
  }
  if (width * height > MAX_PHOTO_PIXELS) throw refuse(TOO_MANY_PIXELS)
  return data
}

const readHeader = async (data: Buffer) => sharp(data, { limitInputPixels: false }).metadata()

async function decode(name: string, file: Buffer): Promise<Pixels> {
  const { data, info } = await sharp(await readablePhoto(name, file), { failOn: 'error' })
    .autoOrient()
    .resize(LONG_SIDE, LONG_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw refuse(DAMAGED)
    })
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } }
}

async function masterAndBlur(pixels: Pixels) {
  // No page shows the master, so it is not worth six times the time to make it 5% smaller.
  const master = await open(pixels)
    .jpeg({ quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer()
  const blur = await open(pixels).resize(16, 16, { fit: 'inside' }).webp({ quality: 40 }).toBuffer()
  return { master, blur }
}

/**
 * Turns an upload into its master copy, its sizes and its placeholder. All are made from the same
 * bare pixels, so they are upright, in sRGB, and without metadata such as the photo's location.
 */
export async function preparePhoto({ name, data }: { name: string; data: Buffer }) {
  const pixels = await decode(name, data)
  const [sizes, { master, blur }] = await Promise.all([makeSizes(pixels), masterAndBlur(pixels)])
  const stem = slugify(path.parse(name).name).slice(0, 60) || 'photo'
  return {
    file: {
      name: `${stem}-${randomBytes(4).toString('hex')}.jpg`,
      data: master,
      mimetype: 'image/jpeg',
      size: master.length,
    },
    sizes,
    blurDataUrl: `data:image/webp;base64,${blur.toString('base64')}`,
  }
}

export type PreparedPhoto = Awaited<ReturnType<typeof preparePhoto>>
