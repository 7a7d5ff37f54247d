import { createLocalReq, type Payload } from 'payload'
import { mailOwners } from '@/features/platform/mail/queue-mail'
import { HOUR_MS, now } from '@/lib/base/clock'
import { isLoopback } from '@/lib/base/origins'
import { dayIn, hourIn, startOfDayIn } from '@/lib/base/time-zone'
import { claimWork, finishWork, progress } from '@/lib/db/progress'
import { env, type Env } from '@/lib/env'
import { openArchiveBucket } from '@/providers/media/archive-bucket'
import { media } from '@/providers/media/store'
import { automaticFolder, copyToBucket, missingNote, writeAutomatic } from './automatic'
import { LAST, restores } from './restore-hold'

const FROM_HOUR = 3
// If the process dies during the backup, the backup is retried after this long.
const CLAIM_MS = 2 * HOUR_MS
const KEY = { _id: 'nightly backup' } as const

/** A site on localhost makes no nightly backups unless a folder or bucket is set for them. */
const wantsNightly = ({ SITE_URL, BACKUP_DIR, BACKUP_S3_BUCKET }: Env) =>
  Boolean(BACKUP_DIR ?? BACKUP_S3_BUCKET) || !isLoopback(new URL(SITE_URL).hostname)

/** Writes the archive, and returns any problem that the owner must be told about. */
async function writeTonight(payload: Payload, settings: Env) {
  const site = {
    client: payload.db.connection.getClient(),
    media: media(),
    secret: payload.config.secret,
  }
  try {
    const written = await writeAutomatic(site, automaticFolder(settings), 'nightly')
    const bucket = openArchiveBucket(settings)
    const notes = [
      bucket && (await copyToBucket(bucket, written)),
      written.missing.length && missingNote(written.missing),
    ]
    return { failed: false, problem: notes.filter(Boolean).join(' ') }
  } catch (error) {
    return {
      failed: true,
      problem: `No archive was written: ${(error as Error).message}. The earlier ones are untouched. Make room or set BACKUP_DIR to another folder, then run “npm run backup”.`,
    }
  }
}

/** The problem with the last nightly backup, if any. A later successful backup clears it. */
export async function nightlyProblem(payload: Payload) {
  return (await progress(payload).findOne(KEY))?.problem
}

/**
 * Runs once a day, from 03:00 in the operator's time zone, on whichever instance claims it first.
 */
export async function backUpNightly(payload: Payload, settings = env()) {
  const at = now()
  const zone = settings.TIME_ZONE
  if (!wantsNightly(settings) || hourIn(zone, at) < FROM_HOUR) return
  const today = startOfDayIn(zone, dayIn(zone, at))
  // Skip the day of a restore: a new archive would push out the oldest, which the owner may want to
  // restore next.
  if (await restores(payload).findOne({ ...LAST, restoredAt: { $gte: today } })) return
  if (!(await claimWork(payload, KEY._id, today, CLAIM_MS))) return

  const known = await nightlyProblem(payload)
  const { failed, problem } = await writeTonight(payload, settings)
  if (failed || (problem && problem !== known))
    await mailOwners(await createLocalReq({}, payload), {}, 'backupProblem', { failed, problem })
  await finishWork(payload, { ...KEY, at, problem })
}
