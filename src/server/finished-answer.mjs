// An answer that is the same for everyone is compressed once, and then only copied to each socket.
import { promisify } from 'node:util'
import zlib from 'node:zlib'

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').OutgoingHttpHeaders} Headers
 * @typedef {{ status: number, headers: Headers, body: Buffer }} Plain
 * @typedef {{ headers: Headers, body: Buffer }} Encoded
 * @typedef {Plain & { identity: Encoded, gzip?: Encoded, br?: Encoded, unchanged: Headers }} Finished
 */

/** A smaller body fits one packet as it is. */
const SMALLEST_TO_COMPRESS = 1024

/** The highest level saves a tenth more, and takes thirty times as long. */
const BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 5 } }

const gzip = promisify(zlib.gzip)
const brotli = promisify(zlib.brotliCompress)

/** @param {string} name */
const named = (name) => new RegExp(`(^|,)\\s*${name}\\s*(,|$|;\\s*q=(?!0[.0]*\\s*(,|$)))`, 'i')
const ENCODINGS = { br: named('br'), gzip: named('gzip') }

/** @type {(request: Pick<Request, 'headers'>, encoding: keyof typeof ENCODINGS) => boolean} */
export const accepts = ({ headers }, encoding) =>
  ENCODINGS[encoding].test(String(headers['accept-encoding']))

/** @type {(body: Buffer, earlier?: Finished) => Promise<(Buffer | undefined)[]>} */
async function compress(body, earlier) {
  if (body.length < SMALLEST_TO_COMPRESS) return []
  if (earlier?.body.equals(body)) return [earlier.gzip?.body, earlier.br?.body]
  // A short result is a part of zlib's larger buffer, all of which it would keep in memory.
  return (await Promise.all([gzip(body), brotli(body, BROTLI)])).map((each) => Buffer.from(each))
}

/**
 * Compresses in Node's thread pool, unless `earlier` has the same body. Header names are in lower
 * case.
 * @type {(plain: Plain, earlier?: Finished) => Promise<Finished>}
 */
export async function finishAnswer({ status, headers: given, body }, earlier) {
  const [gzipped, brotlied] = await compress(body, earlier)
  const vary = [...new Set([...(given.vary?.split(/, */) ?? []), 'Accept-Encoding'])].join(', ')
  /** @type {Headers} */
  const headers = { ...given, vary }
  /** @type {(body: Buffer, encoding?: string) => Encoded} */
  const encoded = (body, encoding) => ({
    body,
    headers: {
      ...headers,
      ...(encoding && { 'content-encoding': encoding }),
      'content-length': String(body.length),
    },
  })
  return {
    ...{ status, headers, body },
    identity: encoded(body),
    gzip: gzipped && encoded(gzipped, 'gzip'),
    br: brotlied && encoded(brotlied, 'br'),
    // A browser puts these in place of its stored ones, so a changed security policy reaches it.
    unchanged: Object.fromEntries(
      Object.entries(headers).filter(([name]) => name !== 'content-type'),
    ),
  }
}

/** @type {(request: Request, answer: Finished) => boolean} */
function hasCopy({ headers: { 'if-none-match': copies } }, { status, headers: { etag } }) {
  // A proxy that compresses marks the tag as weak, and a cache may list several.
  return status === 200 && Boolean(etag && (copies === '*' || copies?.includes(etag)))
}

/** @type {(request: Request, response: import('node:http').ServerResponse, answer: Finished) => void} */
export function sendAnswer(request, response, answer) {
  if (hasCopy(request, answer)) return void response.writeHead(304, answer.unchanged).end()
  const { headers, body } =
    (accepts(request, 'br') && answer.br) ||
    (accepts(request, 'gzip') && answer.gzip) ||
    answer.identity
  response.writeHead(answer.status, headers).end(body)
}
