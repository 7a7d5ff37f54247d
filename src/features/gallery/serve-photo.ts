import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { env } from '@/lib/env'

/** A file's name changes with its content, so a browser may keep it for good. */
const CACHE_FOREVER = 'public, max-age=31536000, immutable'

/** Serves a photo straight from disk, so that pictures need no database. */
export async function servePhoto(name: string): Promise<Response> {
  const extension = /^[a-z0-9-]+\.(jpg|webp)$/.exec(name)?.[1]
  const file =
    extension &&
    (await readFile(path.join(/* turbopackIgnore: true */ env().MEDIA_DIR, name)).catch(
      () => undefined,
    ))
  if (!file) return Response.json({ message: 'There is no such picture.' }, { status: 404 })
  return new Response(file, {
    headers: {
      'Content-Type': extension === 'jpg' ? 'image/jpeg' : 'image/webp',
      'Content-Length': String(file.length),
      'Cache-Control': CACHE_FOREVER,
    },
  })
}
