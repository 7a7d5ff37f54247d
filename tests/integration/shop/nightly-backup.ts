import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { backUpNightly } from '@/features/backup/nightly'
import { setClock } from '@/lib/clock'
import { records, shop, STAFF_INBOX } from '../../support/shop'

export function nightlyBackup() {
  let folder: string
  beforeAll(() => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-nightly-'))
  })
  afterAll(() => fs.rmSync(folder, { recursive: true }))

  async function night(instant: string, target = folder) {
    setClock(new Date(instant))
    await Promise.all([backUpNightly(shop.payload, target), backUpNightly(shop.payload, target)])
    return fs.readdirSync(folder)
  }

  test('is written once a night from 3 o’clock, and the newest 14 are kept', async () => {
    const older = Array.from(
      { length: 14 },
      (_, day) => `nightly-2040-01-${day + 10}T020000Z.tar.gz`,
    )
    for (const name of ['backup-by-hand.tar.gz', ...older])
      fs.writeFileSync(path.join(folder, name), '')

    expect(await night('2040-02-01T02:59:00+01:00')).toEqual(['backup-by-hand.tar.gz', ...older])
    const kept = ['backup-by-hand.tar.gz', ...older.slice(1), 'nightly-2040-02-01T020000Z.tar.gz']
    expect(await night('2040-02-01T03:00:00+01:00')).toEqual(kept)
    expect(await night('2040-02-01T23:00:00+01:00')).toEqual(kept)
  })

  test('mails the owner once when it fails, and deletes nothing', async () => {
    const before = fs.readdirSync(folder)
    const notAFolder = path.join(folder, 'backup-by-hand.tar.gz')
    await night('2040-02-02T03:00:00+01:00', notAFolder)
    expect(await night('2040-02-02T04:00:00+01:00', notAFolder)).toEqual(before)
    expect(await records('messages', { kind: 'backup-failed' })).toMatchObject([
      { to: STAFF_INBOX, text: expect.stringContaining('EEXIST') },
    ])
  })
}
