import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { backUpBeforeUpgrade, writeUpgradeArchive } from '@/features/platform/backup/before-upgrade'
import { backUpNightly, nightlyProblem } from '@/features/platform/backup/nightly'
import { setClock } from '@/lib/base/clock'
import { progress } from '@/lib/db/progress'
import { env } from '@/lib/env'
import { readArchive } from '../../../../scripts/backup/read-archive'
import { database, newFolder, shopSite } from '../../../support/restoring'
import { passTime, records, shop, STAFF_INBOX } from '../../../support/shop'

const namesIn = (folder: string) => (fs.existsSync(folder) ? fs.readdirSync(folder) : [])

function folderWith(names: string[]) {
  const folder = newFolder()
  for (const name of names) fs.writeFileSync(path.join(folder, name), '')
  return folder
}

const fortnight = (ending = '') =>
  Array.from({ length: 14 }, (_, day) => `nightly-2040-01-${day + 10}T020000Z${ending}.tar.gz`)

async function night(instant: string, settings) {
  setClock(new Date(instant))
  const backUp = () => backUpNightly(shop.payload, { ...env(), ...settings })
  await Promise.all([backUp(), backUp()])
  return namesIn(settings.BACKUP_DIR ?? `${settings.DATA_DIR}/backups`)
}

/** A photo's record, without a file. */
async function addPhoto(fields) {
  const photos = database().collection('gallery-images')
  const { insertedId } = await photos.insertOne({ filename: 'gone.jpg', ...fields })
  onTestFinished(async () => void (await photos.deleteOne({ _id: insertedId })))
}

const MORE_THAN_ANY_DISK = { filesize: 1e17 }

const warnings = () => records('messages', { kind: 'backup-failed' })

export function nightlyBackup() {
  afterEach(async () => {
    vi.restoreAllMocks()
    await progress(shop.payload).deleteMany({ _id: /backup/ })
    await database().collection('messages').deleteMany({ kind: 'backup-failed' })
  })

  test('is written once a night from 3 o’clock, and the newest 14 are kept', async () => {
    const before = ['backup-by-hand.tar.gz', ...fortnight()]
    const settings = { BACKUP_DIR: folderWith(before) }
    expect(await night('2040-02-01T02:59:00+01:00', settings)).toEqual(before)
    const kept = [before[0], ...before.slice(2), 'nightly-2040-02-01T020000Z.tar.gz']
    expect(await night('2040-02-01T03:00:00+01:00', settings)).toEqual(kept)
    expect(await night('2040-02-01T23:00:00+01:00', settings)).toEqual(kept)
  })

  test('needs no setting on a public address, and is not made on a laptop', async () => {
    const laptop = { DATA_DIR: newFolder() }
    expect(await night('2040-02-01T03:00:00+01:00', laptop)).toEqual([])
    const server = { ...laptop, SITE_URL: 'https://tours.example.com' }
    expect(await night('2040-02-01T03:00:00+01:00', server)).toHaveLength(1)
  })

  test('mails the owner once when it fails, and says so until one succeeds', async () => {
    const BACKUP_DIR = folderWith(['file'])
    for (const hour of ['03', '04']) {
      setClock(new Date(`2040-02-02T${hour}:00:00+01:00`))
      await backUpNightly(shop.payload, { ...env(), BACKUP_DIR: `${BACKUP_DIR}/file` })
    }
    expect(await warnings()).toMatchObject([
      { to: STAFF_INBOX, text: expect.stringContaining('EEXIST') },
    ])
    expect(await nightlyProblem(shop.payload)).toContain('EEXIST')
    await night('2040-02-03T03:00:00+01:00', { BACKUP_DIR })
    expect(await nightlyProblem(shop.payload)).toBe('')
  })

  test('is not begun without room, and deletes nothing', async () => {
    await addPhoto(MORE_THAN_ANY_DISK)
    const BACKUP_DIR = folderWith(fortnight())
    expect(await night('2040-02-01T03:00:00+01:00', { BACKUP_DIR })).toEqual(fortnight())
    expect(await nightlyProblem(shop.payload)).toMatch(/not enough room in .* MB must be free/)
  })

  test('stops and clears up when the disk fills while it is written', async () => {
    const BACKUP_DIR = newFolder()
    const disk = await fs.promises.statfs(BACKUP_DIR)
    vi.spyOn(fs.promises, 'statfs').mockImplementation(async () =>
      namesIn(BACKUP_DIR).length ? { ...disk, bavail: 1000 } : disk,
    )
    expect(await night('2040-02-01T03:00:00+01:00', { BACKUP_DIR })).toEqual([])
    expect(await nightlyProblem(shop.payload)).toContain('not enough room')
  })

  test('with a photo missing, saves the rest, names it once, and keeps the last whole archive', async () => {
    await addPhoto({})
    const whole = ['nightly-2040-01-08T020000Z.tar.gz', 'nightly-2040-01-09T020000Z.tar.gz']
    const BACKUP_DIR = folderWith([...whole, ...fortnight('-incomplete')])
    await night('2040-02-01T03:00:00+01:00', { BACKUP_DIR })
    const names = await night('2040-02-02T03:00:00+01:00', { BACKUP_DIR })
    expect(names).toHaveLength(15)
    expect(names[0]).toBe(whole[1])
    const { missing } = await readArchive(`${BACKUP_DIR}/${names.at(-1)}`, newFolder())
    expect(missing).toEqual(['gone.jpg'])
    expect(await warnings()).toMatchObject([{ text: expect.stringContaining('gone.jpg') }])
  })

  test('before an upgrade, one is written only if a migration is due, and further tries keep the first', async () => {
    const BACKUP_DIR = newFolder()
    const upgrade = (...due) => backUpBeforeUpgrade(shopSite(), { ...env(), BACKUP_DIR }, due)
    await upgrade()
    expect(namesIn(BACKUP_DIR)).toEqual([])
    setClock(new Date('2040-02-01T00:00:00Z'))
    for (let tries = 0; tries < 3; tries++) {
      await upgrade('later')
      passTime(1000)
    }
    expect(namesIn(BACKUP_DIR)).toEqual([
      'upgrade-2040-02-01T000000Z.tar.gz',
      'upgrade-again-2040-02-01T000002Z.tar.gz',
    ])
  })

  test('failed upgrades do not push out the archive that going back needs', async () => {
    const [needed, ...tries] = [1, 2, 3, 4].map((day) => `upgrade-2040-01-0${day}T000000Z.tar.gz`)
    const BACKUP_DIR = folderWith([needed, ...tries])
    setClock(new Date('2040-02-01T00:00:00Z'))
    const file = await writeUpgradeArchive(shopSite(), { ...env(), BACKUP_DIR }, 'upgrade', needed)
    expect(namesIn(BACKUP_DIR)).toEqual([needed, ...tries.slice(1), path.basename(file)])
  })
}
