// The steps of an upgrade on the data, with an outside database. The handling of the source is
// tested in scripts/upgrade/.
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { collectionNames, migrationsRun } from '@/features/platform/backup/manifest'
import { migrations } from '@/migrations'
import { putRecordsBack } from '../../scripts/backup/load-archive'
import { readArchive } from '../../scripts/backup/read-archive'
import { cleanEnvironment } from '../../scripts/launcher/environment'
import { withClient } from '../../scripts/launcher/mongo-client'
import { ROOT } from '../../scripts/launcher/paths.mjs'
import { startMailServer } from '../../scripts/simulators/mail-server'
import { saveState } from '../../scripts/upgrade/state.mjs'
import { unique } from '../support/api'
import { emptyCopy, npmRun, removeCopies } from '../support/launcher'
import { site } from '../support/site'

const fixture = (name: string) => path.join(import.meta.dirname, '../fixtures/0.1.0', name)

const releasedSecret = () =>
  JSON.parse(gunzipSync(fs.readFileSync(fixture('answers.json.gz'))).toString()).secret

async function everythingIn(db) {
  const all = {}
  for (const name of await collectionNames(db)) {
    const indexes = await db.collection(name).indexes()
    // MongoDB deletes these records by itself, once a minute.
    const expires = indexes.some((index) => 'expireAfterSeconds' in index)
    all[name] = {
      records: expires ? [] : await db.collection(name).find().sort({ _id: 1 }).toArray(),
      indexes: indexes.map(({ name }) => name).sort(),
    }
  }
  return all
}

test('released data under another secret names its own, and its archive vouches for no other', async () => {
  onTestFinished(removeCopies)
  const other = {
    ...(await emptyCopy()),
    DATABASE_URL: site.databaseUrl.replace(/\/[^/?]*\?/, `/${unique('secret')}?`),
    PAYLOAD_SECRET: 'not the secret of this site',
  }
  const folder = fs.mkdtempSync(`${other.DATA_DIR}-`)
  const [file, archive] = [path.join(other.DATA_DIR, 'secret'), `${folder}.tar.gz`]
  fs.mkdirSync(other.DATA_DIR)
  fs.writeFileSync(file, releasedSecret())

  await withClient(other.DATABASE_URL, {}, async (client) => {
    const db = client.db()
    await putRecordsBack(db, await readArchive(fixture('site.tar.gz'), folder), folder)
    const seed = await npmRun('seed', other).ended
    expect(seed).toEqual({ code: 1, output: expect.stringContaining(`Its secret is in ${file}`) })

    const backup = await npmRun('backup', other, archive).ended
    expect(backup).toEqual({
      code: 0,
      output: expect.stringContaining('only with --without-secret'),
    })
    const restore = (...args) => npmRun('restore', other, archive, '--overwrite', ...args).ended
    expect((await restore()).output).toContain('written under another secret')
    const lost = await restore('--without-secret')
    expect(lost).toEqual({ code: 0, output: expect.stringContaining('Lost with the secret') })
    await db.dropDatabase()
  })
}, 120_000)

test('an upgrade migrates and checks released data without acting on it, and can put it back', async () => {
  const mail = await startMailServer()
  onTestFinished(mail.stop)
  onTestFinished(removeCopies)
  const settings = {
    ...(await emptyCopy()),
    DATABASE_URL: site.databaseUrl.replace(/\/[^/?]*\?/, `/${unique('upgrade')}?`),
    PAYLOAD_SECRET: releasedSecret(),
    SMTP_URL: mail.url,
  }
  const folder = fs.mkdtempSync(`${settings.DATA_DIR}-`)
  saveState(folder, {})
  const step = (name: string, other = {}) =>
    promisify(execFile)(process.execPath, ['scripts/run.mjs', name, folder], {
      cwd: ROOT,
      env: { ...cleanEnvironment(), ...settings, ...other },
    })

  await withClient(settings.DATABASE_URL, {}, async (client) => {
    const db = client.db()
    await putRecordsBack(db, await readArchive(fixture('site.tar.gz'), folder), folder)
    fs.cpSync(path.join(folder, 'media'), settings.MEDIA_DIR, { recursive: true })
    const waiting = () => db.collection('messages').distinct('_id', { status: 'queued' })
    const [before, queued] = [await everythingIn(db), await waiting()]
    expect(queued).not.toEqual([])

    // As in a shell that lacks the service's settings, and finds a secret from a first try.
    await expect(step('upgrade:data', { PAYLOAD_SECRET: undefined })).rejects.toMatchObject({
      stderr: expect.stringMatching(/^The data was written under another secret than the file/),
    })
    expect(await everythingIn(db)).toEqual(before)

    const { stdout } = await step('upgrade:data')
    expect(stdout).toMatch(/Wrote .*upgrade-[^]*kept the totals[^]*\d+ addresses answer/)
    expect(await migrationsRun(db)).toHaveLength(migrations.length)
    expect(await waiting()).toEqual(queued)
    expect(await db.collection('provider-fees').distinct('reads')).toEqual([0])
    expect(await db.collection('bookings').distinct('_id', { status: 'expired' })).toEqual(
      before.bookings.records.filter(({ status }) => status === 'expired').map(({ _id }) => _id),
    )
    expect(mail.heard()).toEqual([])

    // As by an instance that nobody stopped.
    await db.collection('inquiries').insertOne({ name: 'Meanwhile' })
    const undone = await step('upgrade:undo')
    expect(await everythingIn(db)).toEqual(before)
    const [, replaced] = /replaces is in (.*)\.$/m.exec(undone.stdout)
    const { collections } = await readArchive(replaced, folder)
    expect(collections.find(({ name }) => name === 'inquiries').records).toBe(
      before.inquiries.records.length + 1,
    )
    await db.dropDatabase()
  })
}, 300_000)
