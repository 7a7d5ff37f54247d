import { setTimeout as sleep } from 'node:timers/promises'
import config from '@payload-config'
import { createLocalReq, getPayload } from 'payload'
import { afterAll, describe, expect, test } from 'vitest'
import { importSubscribers } from '@/features/contacts/subscriber-files/import-subscribers'
import { allowDeleted } from '@/features/contacts/subscribers/deletion'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { noLongerSubscribed } from '@/features/contacts/subscribers/still-subscribed'
import {
  suppress,
  suppressedSince,
  suppressionKey,
  suppressions,
} from '@/features/contacts/subscribers/suppression'
import { carryUnsubscribes } from '@/features/office/after-restore/carry-refusals'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { owner, signIn, unique } from '../support/api'
import { workbook } from '../support/workbook'

const [staff, boss] = [await signIn('staff'), await owner()]
const payload = await getPayload({ config })
const request = () => createLocalReq({}, payload)
const run = unique('list')
const address = () => `${unique(run)}@example.org`
const CONSENT = 'Advertising consent date,Advertising consent source'

// Announcements in other tests go to every confirmed subscriber.
afterAll(async () => {
  for (const slug of ['subscribers', 'consents'] as const)
    await modelOf(payload, slug).deleteMany({ email: new RegExp(run) })
  await payload.destroy()
})

function upload(file: string | Buffer, fields: Record<string, string> = {}) {
  const form = new FormData()
  form.set('file', new Blob([file]), 'list.csv')
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  return staff.post('/api/subscribers/import', form)
}

const load = async (lines: string[], fields?) => (await upload(lines.join('\r\n'), fields)).json
const optedIn = { optedIn: 'true' }
const subscriber = async (email: string) => (await staff.find('subscribers', { email }))[0]
const consent = async (email: string) => (await staff.find('consents', { email }))[0]
const logged = (action: string) => boss.find('audit-log', { action, actor: staff.email })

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

describe('a file’s opt-out', () => {
  const left = (email: string, at = '2024-03-01') => ['Email Address,UNSUB_TIME', `${email},${at}`]
  const joined = (email: string, at: string) => ['Email Address,OPTIN_TIME', `${email},${at}`]

  test.each([
    ['', 'unsubscribed'],
    ['2023-01-01', 'unsubscribed'],
    ['2025-01-01', 'confirmed'],
  ])('beside an opt-in at “%s” leaves a person %s, in either order', async (at, status) => {
    const [one, other] = [address(), address()]
    await load(left(one))
    await load(joined(one, at), optedIn)
    await load(joined(other, at), optedIn)
    await load(left(other))
    for (const email of [one, other]) {
      expect((await subscriber(email)).status).toBe(status)
      expect(Boolean(await suppressedSince(await request(), email))).toBe(status !== 'confirmed')
    }
  })

  test('stops list mail, ends advertising consent, and counts from now for a restore', async () => {
    const email = address()
    await load([`Email,${CONSENT}`, `${email},2023-03-04,Fair`], optedIn)
    const began = new Date()
    expect(await load(left(email), { preview: 'true' })).toMatchObject({ optedOut: 1 })
    expect((await subscriber(email)).status).toBe('confirmed')
    expect(await load(left(email))).toMatchObject({ added: 0, optedOut: 1, skipped: [{ row: 2 }] })
    expect(await subscriber(email)).toMatchObject({
      status: 'unsubscribed',
      unsubscribedBy: 'import',
      unsubscribedAt: '2024-03-01T00:00:00.000Z',
    })
    expect((await consent(email)).status).toBe('withdrawn')
    const queued = { kind: 'announcement', to: email, createdAt: began.toISOString() }
    expect(await noLongerSubscribed(payload, queued as never)).toMatch(/no longer subscribed/)
    expect(+(await suppressedSince(await request(), email))).toBeGreaterThanOrEqual(+began)
    expect(await load(left(email))).toMatchObject({ optedOut: 0 })
  })

  test('is not outdated by a file once the person has left here too, or left undated', async () => {
    const [here, undated] = [address(), address()]
    for (const email of [here, undated]) await load(left(email))
    await unsubscribe(await request(), here)
    await load([undated], { optedOut: 'true' })
    for (const email of [here, undated]) {
      await load(joined(email, '2025-01-01'), optedIn)
      expect((await subscriber(email)).status).toBe('unsubscribed')
    }
  })

  test.each(['suppressions', 'subscribers'])(
    'is carried through a restore by its %s',
    async (kept) => {
      const email = address()
      await load([email], optedIn)
      const subscribers = modelOf(payload, 'subscribers').collection
      const archived = await subscribers.findOne({ email })
      const since = new Date()
      await load(left(email))
      const _id = suppressionKey(payload, email)
      const noted = {
        suppressions: await suppressions(payload).findOneAndDelete({ _id }),
        subscribers: await subscribers.findOneAndReplace({ email }, archived),
      }
      await carryUnsubscribes(
        await request(),
        async (from) => (from === kept ? [noted[from]] : []),
        since,
      )
      expect((await subscriber(email)).status).toBe('unsubscribed')
    },
  )

  test('outlasts taking back the deletion of its subscriber', async () => {
    const [email, other] = [address(), address()]
    await load([email, other])
    const req = await request()
    await payload.delete({
      collection: 'subscribers',
      where: { email: { in: [email, other] } },
      req,
    })
    const deletedAt = await suppressedSince(req, email)
    await load(left(email))
    await allowDeleted(await request(), deletedAt.toISOString())
    expect(await load([email, other], optedIn)).toMatchObject({ added: 1, skipped: [{ row: 1 }] })
  })

  test('covers the address that staff have corrected', async () => {
    const [old, email] = [address(), address()]
    await load([old], optedIn)
    const { id } = await subscriber(old)
    const former = { email: old, until: new Date().toISOString(), isCorrection: true }
    await modelOf(payload, 'subscribers').updateOne(
      { _id: id },
      { email, formerAddresses: [former] },
    )
    const bytes = Buffer.from(left(email).join('\n'))
    await importSubscribers(await request(), { bytes, optedIn: false, preview: false })
    expect(await load([old], optedIn)).toMatchObject({ added: 0, skipped: [{ row: 1 }] })
  })

  test('leaves an erased address a hash alone', async () => {
    const email = address()
    await load([email])
    await boss.post('/api/personal-data/erase', { email })
    await load(left(email))
    expect(await subscriber(email)).toBeUndefined()
  })

  test('comes through an export into an empty site, as do tags and opt-in times', async () => {
    const [gone, reader] = [address(), address()]
    await load(left(gone))
    await load(
      ['Email,Tags,OPTIN_TIME', `${reader},"VIP,""Fair, May""",2023-01-02 10:00:00`],
      optedIn,
    )
    const [header, ...rows] = (await staff.get('/api/subscribers/export')).text.split('\r\n')
    await modelOf(payload, 'subscribers').deleteMany({ email: { $in: [gone, reader] } })
    await suppressions(payload).deleteOne({ _id: suppressionKey(payload, gone) })
    await load(
      [header, ...rows.filter((row) => row.includes(gone) || row.includes(reader))],
      optedIn,
    )
    await load([gone], optedIn)
    expect(await subscriber(gone)).toMatchObject({
      status: 'unsubscribed',
      unsubscribedAt: '2024-03-01T00:00:00.000Z',
    })
    expect(await subscriber(reader)).toMatchObject({
      status: 'confirmed',
      tags: ['vip', 'fair, may'],
      optedInAt: '2023-01-02T10:00:00.000Z',
    })
  })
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
