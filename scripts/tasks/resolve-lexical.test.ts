import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT } from '../launcher/paths.mjs'

const PRINT_ENTRY = `
  import { register } from 'node:module'
  register(${JSON.stringify(new URL('resolve-lexical.mjs', import.meta.url))})
  console.log(import.meta.resolve('lexical'))
`

test('Lexical resolves to a build that has no top-level await', () => {
  const args = ['--input-type=module', '--eval', PRINT_ENTRY]
  const entry = execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })
  expect(fs.readFileSync(new URL(entry), 'utf8')).not.toMatch(/^\S.*\bawait\b.*\bimport\(/m)
}, 30_000)
