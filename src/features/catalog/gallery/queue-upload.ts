import { withLock } from '@/lib/base/lock'

/** Anything smaller is an edit without a file, or a photo that costs little. */
const QUEUE_FROM_BYTES = 200_000

/**
 * Makes the sizes of one photo at a time. Side by side, uploads would take every thread that pages
 * need too, and outlast the minute that MongoDB gives a transaction, which Payload opens first.
 */
export async function queueUpload(
  request: Request,
  handle: (request: Request) => Promise<Response>,
) {
  const { url, method, headers } = request
  if (!(Number(headers.get('content-length')) >= QUEUE_FROM_BYTES)) return handle(request)
  // Received before its turn, so that a slow line holds up nobody else.
  const body = await request.blob()
  return withLock('photo uploads', () => handle(new Request(url, { method, headers, body })))
}
