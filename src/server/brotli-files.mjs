// Next compresses each script and style sheet with gzip, again for every request. Brotli at its
// best is a seventh smaller but far too slow for that, so the build does it once.
import fs from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import { accepts } from './finished-answer.mjs'
import { ROOT } from './root.mjs'

const PLAIN = path.join(ROOT, '.next/static/chunks')
const COMPRESSED = path.join(ROOT, '.next/brotli')
const FILE = /^\/_next\/static\/chunks\/([\w~-][\w.~-]*\.(js|css))$/

export async function writeBrotliFiles() {
  await fs.mkdir(COMPRESSED, { recursive: true })
  const names = (await fs.readdir(PLAIN)).filter((name) => /\.(js|css)$/.test(name))
  await Promise.all(
    names.map(async (name) => {
      const plain = await fs.readFile(path.join(PLAIN, name))
      await fs.writeFile(path.join(COMPRESSED, name), await promisify(zlib.brotliCompress)(plain))
    }),
  )
}

/**
 * Returns false, without sending anything, if Next should handle the request.
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
export async function sendBrotliFile(request, response) {
  const [, name, kind] = FILE.exec(request.url ?? '') ?? []
  if (!name || request.method !== 'GET' || !accepts(request, 'br')) return false
  const body = await fs.readFile(path.join(COMPRESSED, name)).catch(() => undefined)
  if (!body) return false
  response.writeHead(200, {
    'Content-Type': `${kind === 'js' ? 'application/javascript' : 'text/css'}; charset=UTF-8`,
    'Content-Encoding': 'br',
    'Content-Length': body.length,
    'Cache-Control': 'public, max-age=31536000, immutable',
    'X-Content-Type-Options': 'nosniff',
    Vary: 'Accept-Encoding',
  })
  response.end(body)
  return true
}
