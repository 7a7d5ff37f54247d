import type { IncomingMessage } from 'node:http'

/**
 * Buffers a chunked body and sets its Content-Length, leaving the body unread in the request.
 * Returns false as soon as the body exceeds the limit, or if the client disconnects.
 */
export async function receiveChunks(request: IncomingMessage, limit: number) {
  const before = request.readableLength
  if (before > limit || request.destroyed) return false
  const isWhole = request.complete || (await holdUntilEnd(request, limit - before))
  if (!isWhole) return false
  delete request.headers['transfer-encoding']
  request.headers['content-length'] = String(request.readableLength)
  return true
}

/** Next needs an unread stream, so the chunks are intercepted before they enter the stream. */
function holdUntilEnd(request: IncomingMessage, limit: number) {
  const push = request.push.bind(request)
  // One buffer, since a list of one-byte chunks would take a hundred times their size.
  let held = Buffer.alloc(0)
  let size = 0
  return new Promise<boolean>((resolve) => {
    function stop(isWhole: boolean) {
      request.push = push
      held = Buffer.alloc(0)
      resolve(isWhole)
    }
    request.push = (chunk: Buffer | null) => {
      if (!chunk) {
        if (size) push(held.subarray(0, size))
        stop(true)
        return push(null)
      }
      const grown = size + chunk.length
      if (grown > limit) stop(false)
      else {
        if (grown > held.length) held = Buffer.concat([held], Math.min(2 * grown, limit))
        size += chunk.copy(held, size)
      }
      return true
    }
    request.once('close', () => resolve(false))
    // Node stops reading when the request's own buffer is full.
    request.socket.resume()
  })
}
