import fs from 'node:fs'
import path from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const ROOT = path.join(import.meta.dirname, '../..')

const SAMPLE_WORDS =
  /architect|photograph|concrete[ -]?trails|georgia|armenia|moldova|stefano|tbilisi|travel guide|modernis|brutalis|soviet|\bcameras?\b|golden hour|tripod/i

/** Text that has one of the words, and is not about the sample or never reaches a visitor. */
const ALLOWED = [
  // Typefaces, a browser permission and names of locks.
  /Georgia, ?serif|^Georgia$|noto-sans-georgian|camera=\(\)|^concrete-trails $|^Republic of Moldova$/,
  // A field's name, and a file's.
  /^(\.\/)?photographer$/,
  // Shown only where the operator has ticked it.
  /^(Morning|Evening) golden hour$|^Show golden hours/,
]

const files = ['src', 'collections', 'globals', 'admin-views', 'public']
  .flatMap((folder) =>
    fs.readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .filter((file) => /\.(tsx?|m?js|svg|webmanifest)$/.test(file))
  .filter((file) => !/\.test(-d)?\.|^src\/migrations\/|payload-types|importMap/.test(file))

/** Strings and JSX text. Names and comments are left out, since nobody is shown them. */
function textsIn(file: string) {
  const source = fs.readFileSync(path.join(ROOT, file), 'utf8')
  if (!SAMPLE_WORDS.test(source)) return []
  if (!/[jt]sx?$/.test(file)) return [source]
  const texts: string[] = []
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node))
      texts.push(...node.text.split('\n'))
    node.forEachChild(visit)
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest))
  return texts
}

test('no text in the code is about the sample operator', () => {
  expect(files).toContain('globals/site.ts')
  const found = files.flatMap((file) =>
    textsIn(file)
      .filter((text) => SAMPLE_WORDS.test(text) && !ALLOWED.some((rule) => rule.test(text)))
      .map((text) => `${file}: ${text.trim()}`),
  )
  expect(found).toEqual([])
})
