import { readFile } from 'node:fs/promises'
import path from 'node:path'

// A sheet loads nothing from Next's build, whose file names it cannot know.
const FILES = new Map([
  ['display.woff2', '@fontsource-variable/archivo/files/archivo-latin-wght-normal.woff2'],
  ['text.woff2', '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2'],
])

export const fontPaths = [...FILES.keys()].map((name) => `/offline/fonts/${name}`)

export const FONT_FACES = `
@font-face{font-family:Display;src:url(/offline/fonts/display.woff2);font-weight:100 900;font-display:swap}
@font-face{font-family:Text;src:url(/offline/fonts/text.woff2);font-display:swap}`

export async function serveFont(name: string) {
  const file = FILES.get(name)
  if (!file) return new Response(null, { status: 404 })
  const bytes = await readFile(path.join(/* turbopackIgnore: true */ 'node_modules', file))
  const headers = { 'Content-Type': 'font/woff2', 'Cache-Control': 'public, max-age=604800' }
  return new Response(bytes, { headers })
}
