import sharp from 'sharp'
import type { GalleryImage } from '@/payload-types'
import type { Variables } from '../../launcher/children'
import { LaunchError } from '../../launcher/errors'
import { PAGES, send } from './calls'
import { signIn } from './sign-in'

/** More than a phone fetches before anyone scrolls. */
const PICTURES_A_PAGE = 6
/** The widths of the blotches in pixels, each with its strength. */
const OCTAVES = [
  [512, 36],
  [128, 26],
  [32, 18],
  [8, 14],
  [3, 12],
] as const

/**
 * A photograph has detail at every scale, unlike a drawing, and so stays heavy when it is scaled
 * down. This imitates that with layers of noise.
 */
export async function photograph(width: number, height: number) {
  const sum = new Int16Array(width * height * 3).fill(128)
  for (const [size, sigma] of OCTAVES) {
    const small = { width: Math.ceil(width / size), height: Math.ceil(height / size) }
    const noise = { type: 'gaussian', mean: 128, sigma } as const
    const create = { ...small, channels: 3, background: 'grey', noise } as const
    const dots = await sharp({ create }).png({ compressionLevel: 0 }).toBuffer()
    const layer = await sharp(dots).resize(width, height, { fit: 'fill' }).raw().toBuffer()
    // Fine detail is in the light, and not in the colour.
    const channelOf = (at: number) => (size > 100 ? at : at - (at % 3))
    sum.forEach((value, at) => (sum[at] = value + (layer[channelOf(at)] ?? 128) - 128))
  }
  const raw = { width, height, channels: 3 } as const
  return sharp(Uint8ClampedArray.from(sum), { raw }).jpeg({ quality: 92 }).toBuffer()
}

/** Both sites get the same files. */
const made = new Map<string, Promise<Buffer>>()

function photographLike({ width, height }: GalleryImage) {
  const key = `${width}x${height}`
  const file = made.get(key) ?? photograph(Number(width), Number(height))
  made.set(key, file)
  return file
}

async function topPictures(url: string) {
  const names = new Set<string | undefined>()
  for (const path of PAGES) {
    const html = String(await send(url, { path, headers: {} }))
    const pictures = [...html.matchAll(/<img [^>]*src="\/media\/([\w-]+\.webp)"/g)]
    for (const [, name] of pictures.slice(0, PICTURES_A_PAGE)) names.add(name)
  }
  return names
}

/** Replaces the drawings at the top of the measured pages, as an owner would. */
export async function showPhotographs(url: string, settings: Variables) {
  const headers = await signIn(url, settings)
  const list = await send(url, { path: '/api/gallery-images?limit=100&depth=0', headers })
  const names = await topPictures(url)
  const { docs }: { docs: GalleryImage[] } = JSON.parse(String(list))
  const drawings = docs.filter(({ sizes }) => names.has(sizes?.large?.filename ?? ''))
  if (!drawings.length) throw new LaunchError(`${url} shows no picture to replace.`)
  for (const drawing of drawings) {
    const body = new FormData()
    const bytes = new Uint8Array(await photographLike(drawing))
    body.set('file', new File([bytes], `photo-${drawing.id}.jpg`, { type: 'image/jpeg' }))
    body.set('_payload', '{}')
    const address = `${url}/api/gallery-images/${drawing.id}`
    const response = await fetch(address, { method: 'PATCH', headers, body })
    const answer = await response.text()
    if (!response.ok) throw new LaunchError(`An upload gave ${response.status}: ${answer}`)
  }
  for (const path of PAGES) await send(url, { path })
}
