// Payload does not promise these names, and nothing fails by itself when one of them changes.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { paletteOf, papers } from '@/features/platform/brand/palette'
import { typeTokens } from '@/features/platform/brand/styles'
import { ROOT } from '@/server/root.mjs'

const read = (...file: string[]) => fs.readFileSync(path.join(ROOT, ...file), 'utf8')
const matches = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))]

const ourFiles = (ending: string) =>
  fs
    .readdirSync(path.join(ROOT, 'admin-views'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => read('admin-views', file))
    .join('\n')

const ourStyles = ourFiles('.css').replace(/\/\*.*?\*\//gs, '')
const payloadStyles = read('node_modules/@payloadcms/next/dist/prod/styles.css')

const CLASS = /(?<=\.)[a-z][\w-]*/g

test('Payload still has each of its classes that we style or borrow', () => {
  const styled = matches(ourStyles, CLASS)
  const borrowed = matches(ourFiles('.tsx'), /(?<=className=.*)\b[a-z-]+__[a-z-]+/g)
  const used = [...styled, ...borrowed].filter((name) => !/^(ct|recharts)-/.test(name))
  expect(used).toEqual(
    expect.arrayContaining(['document-locked__content', 'template-default__wrap']),
  )
  const known = matches(payloadStyles, CLASS)
  expect(used.filter((name) => !known.includes(name))).toEqual([])
})

test('Payload still has each of its CSS variables that we use', () => {
  const used = matches(ourStyles, /(?<=var\()--[\w-]+(?=\))/g)
  expect(used).toContain('--theme-border-color')
  const brand = { ...paletteOf('#336699', papers.light.page), ...typeTokens('archivo') }
  const known = [
    ...matches(payloadStyles + ourStyles + ourFiles('.tsx'), /--[\w-]+(?='?:)/g),
    ...Object.keys(brand).map((name) => `--${name}`),
  ]
  expect(used.filter((name) => !known.includes(name))).toEqual([])
})

test('Payload still has each message that we reword for subscribers', () => {
  const theirs = read('node_modules/@payloadcms/translations/dist/languages/en.js')
  const ours =
    read('admin-views/subscribers/wording.tsx') +
    read('src/features/contacts/subscribers/staff-wording.ts')
  // A plural form need not be there, as long as its message is.
  const keys = matches(ours, /\w+(?='?: staffWords\.)/g).map((key) => key.replace(/_one$/, ''))
  expect(keys).toEqual(expect.arrayContaining(['aboutToDelete', 'successfullyCreated']))
  expect(keys.filter((key) => !RegExp(`\\b${key}(_one)?:`).test(theirs))).toEqual([])
})

// Any signed-in user can call these. Before you add a name here, read what it checks, and narrow
// it in saves/server-functions.ts if it shows or changes more than the user's role allows.
test('Payload has no server function that we do not know of, and still has those we replace', () => {
  const source = read('node_modules/@payloadcms/next/dist/utilities/handleServerFunctions.js')
  expect(matches(source, /[\w-]+(?='?: \w+Handler\b)/g)).toEqual([
    'copy-data-from-locale',
    'form-state',
    'get-default-layout',
    'get-folder-results-component-and-data',
    'get-upcoming-scheduled-publish',
    'render-document',
    'render-document-slots',
    'render-field',
    'render-list',
    'render-widget',
    'schedule-publish',
    'slugify',
    'table-state',
  ])
})
