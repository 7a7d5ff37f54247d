import fs from 'node:fs/promises'
import { createLocalReq, type Payload } from 'payload'
import { paragraph, quote } from '@/features/mail/letter'
import { mailOwners } from '@/features/mail/queue-mail'
import { claim } from '@/lib/claim'
import { HOUR_MS, now } from '@/lib/clock'
import { env } from '@/lib/env'
import { progress } from '@/lib/progress'
import { dayIn, hourIn, startOfDayIn } from '@/lib/time-zone'
import { media } from '@/providers/media/store'
import { archiveName, writeArchive } from './write-archive'

const KEPT = 14
const FROM_HOUR = 3
// If the process dies while it writes, the night's backup comes due again after this long.
const CLAIM_MS = 2 * HOUR_MS

async function writeAndPrune(payload: Payload, folder: string) {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 })
  const named = async (pattern: RegExp) =>
    (await fs.readdir(/* turbopackIgnore: true */ folder))
      .filter((name) => pattern.test(name))
      .sort()
  for (const name of await named(/^nightly-.*\.unfinished-\w+$/))
    await fs.rm(`${folder}/${name}`, { recursive: true, force: true })

  const site = {
    client: payload.db.connection.getClient(),
    media: media(),
    secret: payload.config.secret,
  }
  const { missing } = await writeArchive(site, `${folder}/${archiveName('nightly')}`)
  // The older archives may be the only ones that still hold these files.
  if (missing.length)
    throw new Error(
      `The archive was written, but these photo files are missing from the site: ${missing.slice(0, 20).join(', ')}`,
    )
  for (const name of (await named(/^nightly-[\dTZ-]+\.tar\.gz$/)).slice(0, -KEPT))
    await fs.rm(`${folder}/${name}`)
}

async function tellOwners(payload: Payload, reason: string) {
  const body = [
    paragraph(
      'The earlier archives are untouched, and the next try is tomorrow night. This went wrong:',
    ),
    quote(reason),
    paragraph('Check that BACKUP_DIR can be written and has space, then run “npm run backup”.'),
  ]
  await mailOwners(
    await createLocalReq({}, payload),
    { kind: 'backup-failed' },
    { subject: 'The nightly backup failed', body },
  )
}

/** Once for each of the operator's days, from 3 in the morning, by whichever instance comes first. */
export async function backUpNightly(payload: Payload, folder = env().BACKUP_DIR) {
  const [at, zone] = [now(), env().TIME_ZONE]
  if (!folder || hourIn(zone, at) < FROM_HOUR) return
  const key = { _id: 'nightly backup' } as const
  await progress(payload).updateOne(key, { $setOnInsert: { at: new Date(0) } }, { upsert: true })
  const due = { ...key, at: { $lt: startOfDayIn(zone, dayIn(zone, at)) } }
  if (!(await claim(progress(payload), due, CLAIM_MS))) return

  await writeAndPrune(payload, folder).catch((error: Error) => tellOwners(payload, error.message))
  await progress(payload).updateOne(key, { $set: { at }, $unset: { busyUntil: 1 } })
}
