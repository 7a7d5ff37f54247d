import { LRUCache } from 'lru-cache'
import type { Payload } from 'payload'
import sharp from 'sharp'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import { drawIcon, drawPreview } from './artwork'
import type { Brand } from './brand'
import { logoPicture } from './logo-picture'
import { PREVIEW, versionOf } from './pictures'
import { loadBrand } from './queries'
import { logoFile } from './store'

/** Called only for what is not in memory, so that a cached page keeps its logo through an outage. */
type Connect = () => Promise<Payload>

const WIDTHS = new Map([
  ['icon', 96],
  ['touch-icon', 180],
  ['preview', PREVIEW.width],
])

const currentBrand = perContentVersion((payload) => loadBrand(payload))
const drawn = new LRUCache<string, Promise<Buffer>>({ max: 12 })

async function draw(payload: Payload, brand: Brand, kind: string, type: string) {
  const { logo, paper } = brand
  const isPreview = kind === 'preview'
  const uploaded =
    typeof logo === 'object'
      ? await logoFile(payload, logo.id, isPreview ? paper : 'icon')
      : undefined
  const svg = Buffer.from((isPreview ? drawPreview : drawIcon)(brand, uploaded))
  return type === 'svg' ? svg : sharp(svg).resize(WIDTHS.get(kind)).png().toBuffer()
}

const respond = (file: Buffer | undefined, type: string, isLasting: boolean) =>
  file
    ? new Response(new Uint8Array(file), {
        headers: {
          'Content-Type': type === 'svg' ? 'image/svg+xml' : 'image/png',
          'Content-Length': String(file.length),
          'Cache-Control': isLasting ? 'public, max-age=31536000, immutable' : 'no-cache',
        },
      })
    : Response.json({ message: 'There is no such picture.' }, { status: 404 })

/** A name is `kind.version.type`. An icon or a preview of any other version is today's. */
export async function serveBrandPicture(connect: Connect, name: string) {
  const [, kind = '', version = '', type = ''] = /^([a-z-]+)\.([\w-]+)\.(png|svg)$/.exec(name) ?? []
  if ((kind === 'light' || kind === 'dark') && type === 'png')
    return respond(await logoPicture(connect, version, kind), type, true)
  if (!WIDTHS.has(kind)) return respond(undefined, type, false)
  if (drawn.has(name)) return respond(await drawn.get(name), type, true)

  const payload = await connect()
  const brand = await currentBrand(payload)
  const key = `${kind}.${versionOf(brand)}.${type}`
  const picture = drawn.get(key) ?? draw(payload, brand, kind, type)
  drawn.set(key, picture)
  picture.catch(() => drawn.delete(key))
  return respond(await picture, type, key === name)
}
