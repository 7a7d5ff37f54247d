import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Refusal } from '@/lib/base/errors'

/** The admin shows `errors`, and our own forms `message`. A page or a server action shows text. */
function answerTo({ headers }: IncomingMessage, message: string) {
  const isPage = headers.accept?.includes('text/html') || headers['next-action'] || headers.rsc
  return isPage
    ? { type: 'text/plain; charset=utf-8', body: message }
    : { type: 'application/json', body: JSON.stringify({ message, errors: [{ message }] }) }
}

/**
 * Answers at once. A browser shows no answer until it has sent everything, so the rest of the body
 * is read and dropped, but past `patienceBytes` the sender is cut off.
 */
export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  { status, message, details }: Refusal,
  patienceBytes: number,
) {
  const { type, body } = answerTo(request, message)
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...(details.retryAfterSeconds && { 'Retry-After': details.retryAfterSeconds }),
  })
  response.write(body)
  const { socket } = request
  const last = socket.bytesRead + patienceBytes
  request.on('data', () => socket.bytesRead > last && socket.destroy())
  // Ending may close the connection, and a sender that is still writing would lose the answer.
  request.on('end', () => response.end())
}
