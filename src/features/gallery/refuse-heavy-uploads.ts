import { MAX_UPLOAD_BYTES, TOO_HEAVY } from './limits'
import { queueUpload } from './queue-upload'

/**
 * Payload answers an oversized upload midway through it, and some clients then wait for ever.
 * This lets the upload finish, unread, before it says what to do.
 */
export const refusingHeavyUploads =
  <Rest extends unknown[]>(handler: (request: Request, ...rest: Rest) => Promise<Response>) =>
  async (request: Request, ...rest: Rest) => {
    const isPhoto = new URL(request.url).pathname.startsWith('/api/gallery-images')
    if (!isPhoto) return handler(request, ...rest)
    if (!(Number(request.headers.get('content-length')) > MAX_UPLOAD_BYTES))
      return queueUpload(request, (received) => handler(received, ...rest))
    await request.body?.pipeTo(new WritableStream())
    return Response.json({ message: TOO_HEAVY, errors: [{ message: TOO_HEAVY }] }, { status: 413 })
  }
