import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { suppress } from '@/features/contacts/subscribers/suppression'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { workbook } from '../../support/workbook'

import {
  address,
  boss,
  cleanUp,
  consent,
  CONSENT,
  load,
  logged,
  optedIn,
  payload,
  request,
  staff,
  subscriber,
  upload,
} from './helpers'

afterAll(cleanUp)

test('a list awaits confirmation unless staff say otherwise, is logged, and is sent nothing', async () => {
  const email = address()
  const before = (await logged('import')).length
  expect(await load(['Name;Email', `Zoë;${email.toUpperCase()}`, 'Bo;bo@'])).toMatchObject({
    added: 1,
    updated: 0,
    skipped: [{ row: 3, reason: expect.stringContaining('not a valid') }],
  })
  expect(await subscriber(email)).toMatchObject({
    name: 'Zoë',
    status: 'pending',
    source: 'Import',
  })
  expect(await staff.find('messages', { to: email })).toEqual([])
  expect(await logged('import')).toHaveLength(before + 1)
})

test('a preview shows columns and rows, and writes nothing', async () => {
  const email = address()
  const before = (await logged('import')).length
  expect(await load(['Shoe size,E-mail', `42,${email}`], { preview: 'true' })).toMatchObject({
    added: 1,
    columns: [
      { column: 'A', heading: 'Shoe size', takenAs: null },
      { column: 'B', heading: 'E-mail', takenAs: 'Email' },
    ],
    firstRows: [{ row: 2, email, status: 'pending' }],
  })
  expect(await subscriber(email)).toBeUndefined()
  expect(await logged('import')).toHaveLength(before)
})

test('an opted-in list is confirmed, except where the file says otherwise', async () => {
  const [willing, gone, waiting] = [address(), address(), address()]
  const report = await load(
    [
      'Email,Status',
      `${willing},subscribed`,
      `${gone},cleaned`,
      `${waiting},Awaiting confirmation`,
    ],
    optedIn,
  )
  expect(report).toMatchObject({ added: 2, skipped: [{ row: 3 }] })
  expect(await subscriber(willing)).toMatchObject({
    status: 'confirmed',
    confirmedBy: 'import',
    confirmedAt: expect.any(String),
  })
  expect((await subscriber(gone)).status).toBe('unsubscribed')
  expect((await subscriber(waiting)).status).toBe('pending')
})

test('details are updated but never blanked, and nobody is downgraded', async () => {
  const email = address()
  await load(['Email,Name,City,Source', `${email},Ana,Leeds,Fair`], optedIn)
  const again = ['Email,Name,City,Country', `${email},,York,UK`]
  expect(await load(again)).toMatchObject({ added: 0, updated: 1 })
  expect(await subscriber(email)).toMatchObject({
    ...{ name: 'Ana', city: 'York', country: 'UK' },
    ...{ source: 'Fair', status: 'confirmed' },
  })
  expect(await load(again)).toMatchObject({ added: 0, updated: 0, unchanged: 1 })
})

test('an unsubscribe and an erasure outlast an import', async () => {
  const [left, erased] = [address(), address()]
  await load([left, erased], optedIn)
  await unsubscribe(await request(), left)
  await boss.post('/api/personal-data/erase', { email: erased })
  expect(await load([left, erased], optedIn)).toMatchObject({ skipped: [{ row: 1 }, { row: 2 }] })
  expect((await subscriber(left)).status).toBe('unsubscribed')
  expect(await subscriber(erased)).toBeUndefined()
})

test('an erasure that commits while the import runs still holds', async () => {
  const [erased, other] = [address(), address()]
  const req = await request()
  let report
  await inTransaction(req, async () => {
    await suppress(req, erased)
    report = load([erased, other], optedIn)
    await sleep(600)
  })
  expect(await report).toMatchObject({ added: 1, skipped: [{ row: 1 }] })
  expect(await subscriber(erased)).toBeUndefined()
})

test('an erasure that began before the import also removes what it added', async () => {
  const email = address()
  const req = await request()
  let imported
  await inTransaction(req, async () => {
    imported ??= await load([email], optedIn)
    await suppress(req, email)
    await payload.delete({ collection: 'subscribers', where: { email: { equals: email } }, req })
  })
  expect(imported.added).toBe(1)
  expect(await subscriber(email)).toBeUndefined()
})

test('two imports at once add each address once', async () => {
  const list = Array.from({ length: 600 }, address)
  const [one, two] = await Promise.all([load(list), load(list)])
  expect(one.added + two.added).toBe(600)
  await modelOf(payload, 'subscribers').deleteMany({ email: { $in: list } })
})

test('advertising consent follows the subscriber’s status, and a withdrawal holds', async () => {
  const [email, vague] = [address(), address()]
  const file = [`Email,${CONSENT}`, `${email},2024-03-04,Fair`, `${vague},03/04/2024,Fair`]
  expect((await load(file)).notes).toMatchObject([{ row: 3 }])
  expect(await consent(vague)).toBeUndefined()
  expect(await consent(email)).toMatchObject({
    status: 'pending',
    source: 'Fair',
    givenAt: '2024-03-04T00:00:00.000Z',
  })
  await load(file, optedIn)
  expect((await consent(email)).status).toBe('confirmed')
  await withdrawConsent(await request(), email)
  await load(file, optedIn)
  expect((await consent(email)).status).toBe('withdrawn')
})

test('a bad file or option is refused whole', async () => {
  const email = address()
  for (const answer of [
    await upload(`${email}\n"open`),
    await upload(`PK\x03\x04\n${email}`),
    await upload(email, { preview: 'perhaps' }),
    await upload(email, { encoding: 'runes' }),
    await upload(email, { columns: '{"A":' }),
    await upload(email, { optedIn: 'true', optedOut: 'true' }),
    await staff.post('/api/subscribers/import', { file: email }),
  ])
    expect(answer).toMatchObject({ status: 400, json: { message: expect.any(String) } })
  expect(await subscriber(email)).toBeUndefined()
})

test('a file over 20 MB is refused', async () => {
  const { status, json } = await upload(Buffer.alloc(21 * 1024 * 1024, 'a'))
  expect([status, json.message]).toEqual([413, expect.stringContaining('20 MB')])
})

test('an export is safe in Excel, is logged, and imports back without change', async () => {
  const [confirmed, pending] = [`+${address()}`, address()]
  await load([`Email,Name,${CONSENT}`, `${confirmed},=1+1,2024-03-04,@fair`], optedIn)
  await load(['Email,Name', `${pending},"Šik, ""Sam"""`])
  const before = (await logged('export')).length
  const { headers, text } = await staff.get('/api/subscribers/export')
  expect(headers.get('content-disposition')).toMatch(/attachment; filename="subscribers-.*\.csv"/)
  expect(text).toMatch(/^\uFEFFEmail,Name,/)
  expect(text).toContain(`\r\n'${confirmed},'=1+1,`)
  expect(await logged('export')).toHaveLength(before + 1)

  const [header, ...rows] = text.split('\r\n')
  const ours = [header, ...rows.filter((row) => row.includes(confirmed) || row.includes(pending))]
  expect(await load(ours, optedIn)).toMatchObject({ added: 0, updated: 0, unchanged: 2, notes: [] })

  for (const slug of ['subscribers', 'consents'] as const)
    await modelOf(payload, slug).deleteMany({ email: { $in: [confirmed, pending] } })
  await load(ours, optedIn)
  expect(await subscriber(confirmed)).toMatchObject({ name: '=1+1', status: 'confirmed' })
  expect(await subscriber(pending)).toMatchObject({ name: 'Šik, "Sam"', status: 'pending' })
  expect(await consent(confirmed)).toMatchObject({ source: '@fair', status: 'confirmed' })
})

test('a workbook’s unexplained column holds its rows back until it is explained', async () => {
  const [stays, left] = [address(), address()]
  const file = workbook({
    People: [
      ['Email', 'Postitus'],
      [stays, true],
      [left, false],
    ],
  })
  const statuses = async () => [(await subscriber(stays)).status, (await subscriber(left)).status]
  expect((await upload(file, optedIn)).json).toMatchObject({
    questions: [{ column: 'B', rows: [2, 3] }],
    notes: [{ note: expect.stringContaining('Postitus') }],
  })
  expect(await statuses()).toEqual(['pending', 'pending'])
  const columns = JSON.stringify({ B: { as: 'answers', optedOut: ['false'] } })
  expect((await upload(file, { ...optedIn, columns })).json.questions).toEqual([])
  expect(await statuses()).toEqual(['confirmed', 'unsubscribed'])
})
