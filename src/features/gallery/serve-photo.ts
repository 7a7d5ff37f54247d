import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { env } from '@/lib/env'

/** A file's name changes with its content, so a browser may keep it for good. */
const CACHE_FOREVER = 'public, max-age=31536000, immutable'

export const readPhoto = async (name: string) =>
  /^[a-z0-9-]+\.(jpg|webp)$/.test(name)
    ? readFile(path.join(/* turbopackIgnore: true */ env().MEDIA_DIR, name)).catch(() => undefined)
    : undefined

/** Serves a photo straight from disk, so that pictures need no database. */
export async function servePhoto(name: string): Promise<Response> {
  const file = await readPhoto(name)
  if (!file) return Response.json({ message: 'There is no such picture.' }, { status: 404 })
  return new Response(file, {
    headers: {
      'Content-Type': name.endsWith('.jpg') ? 'image/jpeg' : 'image/webp',
      'Content-Length': String(file.length),
      'Cache-Control': CACHE_FOREVER,
    },
  })
}
