import sharp, { type Raw, type Sharp } from 'sharp'
import type { GalleryImage } from '@/payload-types'

type SizeName = keyof NonNullable<GalleryImage['sizes']>
type Format = 'jpeg' | 'webp'

/** A decoded photo. */
export type Pixels = { data: Buffer; raw: Raw }
export type SizeFile = { data: Buffer; format: Format; width: number; height: number }

// No size is cropped: pages crop around the focal point with CSS, so moving it changes no file.
export const SIZES: { name: SizeName; width: number; format: Format }[] = [
  { name: 'small', width: 480, format: 'webp' },
  { name: 'medium', width: 840, format: 'webp' },
  { name: 'large', width: 1280, format: 'webp' },
  { name: 'wide', width: 1920, format: 'webp' },
  { name: 'full', width: 2800, format: 'webp' },
  // For link previews and mail, whose readers cannot all show WebP.
  { name: 'share', width: 1200, format: 'jpeg' },
]

/** More would take the threads that pages and files need meanwhile. */
const AT_A_TIME = 2

export const open = ({ data, raw }: Pixels) => sharp(data, { raw })

function encoder(image: Sharp, format: Format, width: number) {
  if (format === 'jpeg') return image.jpeg({ quality: 76 })
  // The lower effort takes half the time for the same weight. It costs 0.4 dB, which does not show
  // in a file that wide.
  return image.webp(width > 1280 ? { quality: 75, effort: 2 } : { quality: 76, effort: 3 })
}

async function encode(pixels: Pixels, format: Format, width: number): Promise<SizeFile> {
  const image = encoder(open(pixels).resize({ width }), format, width)
  const { data, info } = await image.toBuffer({ resolveWithObject: true })
  return { data, format, width, height: info.height }
}

/** No photo is enlarged, so the sizes that it cannot fill share one file. */
export async function makeSizes(pixels: Pixels) {
  const files = new Map<string, Promise<SizeFile>>()
  const sizes = new Map<SizeName, SizeFile>()
  // The slowest goes first, so that the others are made beside it.
  const queue = SIZES.toSorted((a, b) => b.width - a.width).values()
  const work = async () => {
    for (const { name, format, width: wanted } of queue) {
      const width = Math.min(wanted, pixels.raw.width)
      const key = `${width}.${format}`
      const file = files.get(key) ?? encode(pixels, format, width)
      files.set(key, file)
      sizes.set(name, await file)
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, work))
  return sizes
}
