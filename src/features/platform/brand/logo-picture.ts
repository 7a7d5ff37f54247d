import { LRUCache } from 'lru-cache'
import type { Payload } from 'payload'
import sharp from 'sharp'
import type { Tone } from './brand'
import { logoFile } from './store'

const made = new LRUCache<string, Buffer>({ max: 50 })

/** An uploaded logo for pages, mail and papers: sharp at three times the size at which they set it. */
export async function logoPicture(connect: () => Promise<Payload>, id: string, tone: Tone) {
  const key = `${tone} ${id}`
  if (made.has(key)) return made.get(key)
  const file = await logoFile(await connect(), id, tone)
  if (!file) return undefined
  const picture = await sharp(file)
    .resize(720, 168, { fit: 'inside', withoutEnlargement: true })
    .png({ palette: true })
    .toBuffer()
  made.set(key, picture)
  return picture
}
