import fs from 'node:fs'
import path from 'node:path'
import { ESLint } from 'eslint'
import { expect, test } from 'vitest'
import { ROOT } from '../launcher/paths.mjs'
import { LEVELS } from './levels.mjs'
import { ACROSS_COLLECTIONS, OWNERS } from './owners.mjs'

const eslint = new ESLint({ cwd: ROOT })

/** What the project's own ESLint settings say of the layout, if a file held this text. */
async function complaints(file: string, text: string) {
  const [{ messages }] = await eslint.lintText(text, { filePath: path.join(ROOT, file) })
  return messages.filter(({ ruleId }) => ruleId?.startsWith('layout/'))
}

const rulesBroken = async (file: string, imported: string) =>
  (await complaints(file, `import '${imported}'`)).map(({ ruleId }) => ruleId)

const BOOKINGS = 'src/features/sales/bookings/new.ts'

test.each([
  ['a higher domain', BOOKINGS, '@/features/office/jobs'],
  ['a domain on the same level', BOOKINGS, '@/features/contacts/endpoints'],
  ['a higher domain by a relative path', BOOKINGS, '../../office/jobs'],
  ['a collection', BOOKINGS, '../../../../collections/bookings'],
  ['the config', BOOKINGS, '@payload-config'],
  ['the web server', BOOKINGS, '@/server/root.mjs'],
  ['a feature from a migration', 'src/migrations/new.ts', '@/features/platform/audit/record'],
  ['a feature from a provider', 'src/providers/stripe/new.ts', '@/features/platform/audit/record'],
  ['a higher group of lib', 'src/lib/base/new.ts', '../db/transaction'],
  ['a script', 'collections/new.ts', '../scripts/random'],
  ['anything from a domain without a level', 'src/features/new/a/new.ts', '@/lib/base/clock'],
])(
  'lint refuses to import %s',
  async (_, file, imported) => expect(await rulesBroken(file, imported)).toContain('layout/levels'),
  60_000,
)

test('lint allows lower levels, and anything to the wiring', async () => {
  expect(await rulesBroken(BOOKINGS, '@/features/catalog/seats/rules')).toEqual([])
  expect(await rulesBroken(BOOKINGS, './rules')).toEqual([])
  expect(await rulesBroken('collections/new.ts', '@/features/office/jobs')).toEqual([])
})

test('imports of types and dynamic imports count', async () => {
  const text = `import type { officeJobs } from '@/features/office/jobs'
    export const later = () => import('@/features/marketing/jobs')`
  const found = await complaints(BOOKINGS, text)
  expect(found.map(({ ruleId, line }) => [ruleId, line])).toEqual([
    ['layout/levels', 1],
    ['layout/levels', 2],
  ])
})

test('lint names a cycle between two files', async () => {
  const [found] = await complaints('src/lib/base/clock.ts', "import './day'")
  expect(found.message).toContain(
    'src/lib/base/clock.ts → src/lib/base/day.ts → src/lib/base/clock.ts',
  )
})

test('lint names a cycle between two features, although no file is in one', async () => {
  const [found] = await complaints('src/features/sales/ledger/new.ts', "import '../bookings/rules'")
  expect(found.message).toContain(
    'src/features/sales/ledger → src/features/sales/bookings → src/features/sales/ledger',
  )
})

test('every folder with a level exists', () => {
  expect(LEVELS.flat().filter((folder) => !fs.existsSync(path.join(ROOT, folder)))).toEqual([])
})

const STORE = OWNERS.bookings

test.each([
  ['outside the store', BOOKINGS, "modelOf(payload, 'bookings').updateOne({}, {})"],
  ['to another feature’s collection', STORE, "modelOf(payload, 'messages').deleteMany({})"],
  ['through a variable', STORE, "const m = modelOf(p, 'users'); m.collection.bulkWrite([])"],
  ['through an import', STORE, "import { seatMaps } from 'a'; seatMaps(p).deleteOne({})"],
  ['to a collection chosen at run time', STORE, '(slug) => modelOf(p, slug).updateMany({}, {})'],
  ['to a collection without an owner', STORE, "db.collection('new').insertOne({})"],
  ['through Payload’s adapter', BOOKINGS, "payload.db.create({ collection: 'bookings' })"],
  ['in the form of a claim', BOOKINGS, "claim(modelOf(p, 'campaigns'), {}, 1)"],
])(
  'lint refuses a raw write %s',
  async (_, file, text) => {
    expect(await complaints(file, text)).toMatchObject([{ ruleId: 'layout/raw-writes' }])
  },
  60_000,
)

test('lint allows raw writes to their owner, and raw reads to all', async () => {
  const write = "const all = (p) => modelOf(p, 'bookings').collection; all(p).updateOne({}, {})"
  expect(await complaints(STORE, write)).toEqual([])
  expect(await complaints(BOOKINGS, "modelOf(p, 'messages').find({})")).toEqual([])
})

test('a migration may write to any collection', async () => {
  const write = "db.collection('bookings').updateMany({}, {})"
  expect(await complaints('src/migrations/new.ts', write)).toEqual([])
})

test('every file that may write exists', () => {
  const files = [...Object.values(OWNERS), ...ACROSS_COLLECTIONS]
  expect(files.filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([])
})
