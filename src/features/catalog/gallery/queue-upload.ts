import { withLock } from '@/lib/base/lock'

/**
 * Smaller requests skip the queue: they are edits without a file, or photos that resize quickly.
 */
const QUEUE_FROM_BYTES = 200_000

/**
 * Processes one photo upload at a time. Parallel uploads would take all the threads, which pages
 * need too. They would also exceed MongoDB's one-minute limit for a transaction, because Payload
 * opens the transaction before the photo is resized.
 */
export async function queueUpload(
  request: Request,
  handle: (request: Request) => Promise<Response>,
) {
  const { url, method, headers } = request
  if (!(Number(headers.get('content-length')) >= QUEUE_FROM_BYTES)) return handle(request)
  // Read the body before taking the lock, so that a slow connection does not block other uploads.
  const body = await request.blob()
  return withLock('photo uploads', () => handle(new Request(url, { method, headers, body })))
}
