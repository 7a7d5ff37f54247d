import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Refusal } from '@/lib/base/errors'

/**
 * The admin shows `errors`, our own forms show `message`, and a page or server action shows plain
 * text.
 */
function errorBody({ headers }: IncomingMessage, message: string) {
  const isPage = headers.accept?.includes('text/html') || headers['next-action'] || headers.rsc
  return isPage
    ? { type: 'text/plain; charset=utf-8', body: message }
    : { type: 'application/json', body: JSON.stringify({ message, errors: [{ message }] }) }
}

/**
 * Sends the error at once. A browser shows no response until it has sent the whole body, so the
 * rest is read and discarded. After `maxDiscardBytes`, the connection is closed.
 */
export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  { status, message, details }: Refusal,
  maxDiscardBytes: number,
) {
  const { type, body } = errorBody(request, message)
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...(details.retryAfterSeconds && { 'Retry-After': details.retryAfterSeconds }),
  })
  response.write(body)
  const { socket } = request
  const last = socket.bytesRead + maxDiscardBytes
  request.on('data', () => socket.bytesRead > last && socket.destroy())
  // Ending the response may close the connection, and a client that is still sending would lose the
  // response.
  request.on('end', () => response.end())
}
