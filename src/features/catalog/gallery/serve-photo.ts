import { isPhotoName, media, photoType } from '@/providers/media/store'

/** A file's name changes with its content, so browsers can cache it forever. */
const CACHE_FOREVER = 'public, max-age=31536000, immutable'

export const readPhoto = async (name: string) =>
  isPhotoName(name) ? media().read(name) : undefined

/** Serves a photo straight from the media store, without a database query. */
export async function servePhoto(name: string): Promise<Response> {
  const file = await readPhoto(name)
  if (!file) return Response.json({ message: 'There is no such picture.' }, { status: 404 })
  return new Response(file, {
    headers: {
      'Content-Type': photoType(name),
      'Content-Length': String(file.length),
      'Cache-Control': CACHE_FOREVER,
    },
  })
}
