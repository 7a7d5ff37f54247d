import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { allFaces } from './pairings'
import { fontPath } from './web-fonts'

export async function serveFont(name: string) {
  const face = allFaces.find((each) => fontPath(each, '') === name)
  if (!face) return new Response(null, { status: 404 })
  const bytes = await readFile(path.join(/* turbopackIgnore: true */ 'node_modules', face.file))
  return new Response(bytes, {
    headers: {
      'Content-Type': 'font/woff2',
      'Content-Length': String(bytes.length),
      'Cache-Control': 'public, max-age=31536000, immutable',
      // A mail is read at another origin.
      'Access-Control-Allow-Origin': '*',
    },
  })
}
