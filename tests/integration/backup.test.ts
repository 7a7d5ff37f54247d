import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import mongoose from 'mongoose'
import { create, extract } from 'tar'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { collectionNames } from '@/features/platform/backup/manifest'
import { hasSecretOfData } from '../../scripts/launcher/data-secret'
import { unique } from '../support/api'
import { emptyCopy, npmRun, removeCopies } from '../support/launcher'
import { site } from '../support/site'

const { MongoClient, BSON } = mongoose.mongo

/** Every record as its bytes, so that a changed type counts as a difference, and every index. */
async function contentsOf(db) {
  const all = new Map<string, string>()
  for (const name of await collectionNames(db)) {
    for await (const raw of db.collection(name).find({}, { raw: true }))
      all.set(
        `${name} ${BSON.EJSON.stringify(BSON.deserialize(raw)._id)}`,
        Buffer.from(raw).toString('base64'),
      )
    for (const index of await db.collection(name).indexes())
      all.set(`${name} index ${index.name}`, JSON.stringify(Object.entries(index).sort()))
  }
  return all
}

// These follow one archive from the running site to a second install, in order.
describe('a backup', { timeout: 120_000 }, () => {
  const name = unique('restored')
  let client, second, archive, secretFile, before, after

  const restore = (...args) => npmRun('restore', second, ...args).ended
  const restored = () => client.db(name)

  function repacked(edit) {
    const folder = fs.mkdtempSync(`${archive}-`)
    extract({
      file: archive,
      cwd: folder,
      sync: true,
      filter: (file) => !file.startsWith('media/'),
    })
    const manifest = JSON.parse(fs.readFileSync(`${folder}/manifest.json`, 'utf8'))
    fs.writeFileSync(`${folder}/manifest.json`, JSON.stringify({ ...manifest, ...edit(folder) }))
    create({ file: `${folder}.tgz`, cwd: folder, gzip: true, sync: true }, fs.readdirSync(folder))
    return `${folder}.tgz`
  }

  beforeAll(async () => {
    client = await new MongoClient(site.databaseUrl).connect()
    second = {
      ...(await emptyCopy()),
      DATABASE_URL: site.databaseUrl.replace(/\/[^/?]*\?/, `/${name}?`),
    }
    archive = path.join(second.DATA_DIR, '../site.tar.gz')
    secretFile = path.join(process.env.DATA_DIR, 'secret')
  })

  afterAll(async () => {
    await removeCopies()
    await restored().dropDatabase()
    for (const pair of ['aaa', 'zzz']) await client.db().dropCollection(pair)
    await client.close()
  })

  test('is written while the site runs, and says how to keep the secret', async () => {
    // The first and the last collection that are read, which always change together.
    const pairs = ['aaa', 'zzz'].map((each) => client.db().collection(each))
    const writePair = () =>
      client.withSession((session) =>
        session.withTransaction(async () => {
          for (const collection of pairs) await collection.insertOne({}, { session })
        }),
      )
    await writePair()
    before = await contentsOf(client.db())
    let result
    const { DATA_DIR, MEDIA_DIR } = process.env
    void npmRun('backup', { DATA_DIR, MEDIA_DIR }, archive).ended.then(
      (ending) => (result = ending),
    )
    while (!result) await Promise.all([writePair(), sleep(20)])
    after = await contentsOf(client.db())

    expect(result.code, result.output).toBe(0)
    expect(result.output).toContain(`keep a copy of the file ${secretFile}`)
    expect(fs.statSync(archive).mode & 0o777).toBe(0o600)
  })

  test('is refused when damaged, from a newer version or without its secret, and nothing is written', async () => {
    const cut = `${archive}.cut`
    fs.writeFileSync(cut, fs.readFileSync(archive).subarray(0, -20))
    const refusals: [string, RegExp][] = [
      [cut, /damaged/],
      [secretFile, /damaged/],
      [
        repacked((folder) => fs.appendFileSync(`${folder}/database/0.bson`, 'x')),
        /database\/0\.bson does not match its checksum/,
      ],
      [repacked(() => ({ format: 2 })), /newer version/],
      [repacked(() => ({ migrations: ['2099-01-01-later'] })), /newer version/],
      [archive, /another secret/],
    ]
    const tries = refusals.map(
      async ([file]) =>
        npmRun('restore', { ...second, DATA_DIR: (await emptyCopy()).DATA_DIR }, file).ended,
    )
    expect(await Promise.all(tries)).toEqual(
      refusals.map(([, reason]) => ({ code: 1, output: expect.stringMatching(reason) })),
    )
    expect(await collectionNames(restored())).toEqual([])
    expect(fs.readdirSync(second.MEDIA_DIR)).toEqual([])
  })

  test('brings back every record, index and file on an empty install, as of one instant', async () => {
    const { code, output } = await restore(archive, '--secret', secretFile)
    expect(code, output).toBe(0)

    const found = await contentsOf(restored())
    const steady = [...before].filter(([key, value]) => after.get(key) === value)
    expect(steady.length).toBeGreaterThan(200)
    expect(steady.filter(([key, value]) => found.get(key) !== value).map(([key]) => key)).toEqual(
      [],
    )
    expect(
      [...found.keys()].filter(
        (key) => !before.has(key) && !after.has(key) && !/^(restores|replaced-data) /.test(key),
      ),
    ).toEqual([])
    const [first, last] = await Promise.all(
      ['aaa', 'zzz'].map((each) => restored().collection(each).countDocuments()),
    )
    expect(last).toBe(first)
    expect(await client.db().collection('zzz').countDocuments()).toBeGreaterThan(last)

    const files = fs.readdirSync(second.MEDIA_DIR)
    expect(files.length).toBeGreaterThan(200)
    expect(files).toEqual(fs.readdirSync(site.mediaDir))
    for (const file of files)
      expect(
        fs
          .readFileSync(path.join(second.MEDIA_DIR, file))
          .equals(fs.readFileSync(path.join(site.mediaDir, file))),
        file,
      ).toBe(true)
  })

  test('overwrites data only when asked to', async () => {
    await restored().collection('faqs').insertOne({ question: 'Added later' })
    const added = () => restored().collection('faqs').countDocuments({ question: 'Added later' })
    expect(await restore(archive)).toEqual({
      code: 1,
      output: expect.stringContaining('add --overwrite'),
    })
    expect(await added()).toBe(1)
    expect((await restore(archive, '--overwrite')).code).toBe(0)
    expect(await added()).toBe(0)
  })

  test.each([
    ['payload-migrations', /^The data is from a newer version.*\n$/],
    ['restore-unfinished', /^A restore was interrupted.*\n$/],
  ])('keeps a site from starting with a strange record in %s', async (collection, line) => {
    const { insertedId } = await restored()
      .collection(collection)
      .insertOne({ name: '2099-01-01-later' })
    const ending = await npmRun('start', second).ended
    await restored().collection(collection).deleteOne({ _id: insertedId })
    expect(ending).toEqual({ code: 1, output: expect.stringMatching(line) })
  })

  test('is not opened with another secret, and is backed up as that of its own', async () => {
    const other = { ...second, PAYLOAD_SECRET: 'not the secret of this site' }
    const refused = {
      code: 1,
      output: expect.stringMatching(/^The data was written under another/),
    }
    const copy = `${archive}.other.tar.gz`
    const [start, seed, backup] = await Promise.all([
      npmRun('start', other).ended,
      npmRun('seed', other).ended,
      npmRun('backup', other, copy).ended,
    ])
    expect([start, seed]).toEqual([refused, refused])
    expect(backup).toEqual({ code: 0, output: expect.stringContaining('is not PAYLOAD_SECRET') })
    expect(backup.output).not.toContain('--without-secret')
    const again = await npmRun('restore', other, copy, '--overwrite').ended
    expect(again).toEqual({ code: 1, output: expect.stringContaining('under another secret') })

    const lost = await npmRun('restore', other, copy, '--overwrite', '--without-secret').ended
    expect(lost.code, lost.output).toBe(0)
    expect(await hasSecretOfData(restored(), other)).toBe(true)
    expect((await restore(archive, '--overwrite')).code).toBe(0)
  })

  test('is not migrated when there is no room for a backup first', async () => {
    const [migrations, photos] = ['payload-migrations', 'gallery-images'].map((each) =>
      restored().collection(each),
    )
    const due = await migrations.findOneAndDelete({})
    const huge = await photos.insertOne({ filename: 'huge.jpg', filesize: 1e17 })
    const { code, output } = await npmRun('start', second).ended
    const wasMigrated = await migrations.countDocuments({ name: due.name })
    await photos.deleteOne({ _id: huge.insertedId })
    await migrations.insertOne(due)
    expect([code, wasMigrated]).toEqual([1, 0])
    expect(output).toMatch(/not enough room in .*Nothing was migrated\./)
    expect(fs.readdirSync(`${second.DATA_DIR}/backups`)).toEqual([])
  })

  test('with a photo missing, saves the rest, names it, and restores', async () => {
    const [lost, ...rest] = fs.readdirSync(second.MEDIA_DIR)
    const file = path.join(second.MEDIA_DIR, lost)
    fs.renameSync(file, `${archive}.photo`)
    const partial = `${archive}.partial.tar.gz`
    const named = { code: 0, output: expect.stringContaining(lost) }
    expect(await npmRun('backup', second, partial).ended).toEqual(named)
    fs.renameSync(`${archive}.photo`, file)
    expect(await restore(partial, '--overwrite')).toEqual(named)
    expect(fs.readdirSync(second.MEDIA_DIR)).toEqual([lost, ...rest])
  })

  test('serves the same site under another address', async () => {
    const SITE_URL = 'https://tours.example.com'
    await npmRun('start', { ...second, SITE_URL }).ready()
    const get = (address, init?) => fetch(`http://127.0.0.1:${second.PORT}${address}`, init)

    const page = await (await get('/georgia-tour')).text()
    expect(page).toContain(`<link rel="canonical" href="${SITE_URL}/georgia-tour"`)
    expect((await get(/\/media\/[\w-]+\.webp/.exec(page)?.[0])).status).toBe(200)
    expect(page + (await (await get('/api/gallery-images')).text())).not.toContain(site.url)
    const headers = { 'Content-Type': 'application/json' }
    expect(
      (await get('/api/users/login', { method: 'POST', headers, body: JSON.stringify(site.owner) }))
        .status,
    ).toBe(200)
    expect((await restore(archive, '--overwrite')).output).toContain('is in use')
  })
})
