import path from 'node:path'
import type { Env } from '@/lib/env'
import { openArchiveBucket } from '@/providers/media/archive-bucket'
import { LaunchError, reasonOf } from '../launcher/errors'

export const IN_BUCKET = 's3:'

const LISTED = 20

const timeIn = (name: string) => /\d{4}-\d\d-\d\dT\d{6}Z/.exec(name)?.[0] ?? ''

/** Downloads an archive by its name, or `latest`, into the folder. */
export async function fetchArchive(settings: Env, wanted: string, folder: string) {
  const bucket = openArchiveBucket(settings)
  if (!bucket) throw new LaunchError('Set BACKUP_S3_BUCKET and its keys to restore from a bucket.')
  const failed = (error: unknown): never => {
    throw new LaunchError(
      `The bucket ${bucket.name} could not be read: ${reasonOf(error)}. Nothing has changed.`,
    )
  }
  const names = (await bucket.list().catch(failed))
    .filter((name) => name.endsWith('.tar.gz'))
    .sort((a, b) => timeIn(b).localeCompare(timeIn(a)))
  const name = wanted === 'latest' ? names[0] : names.find((each) => each === wanted)
  if (!name) {
    const choices = names.slice(0, LISTED).map((each) => `\n  ${IN_BUCKET}${each}`)
    throw new LaunchError(
      names.length
        ? `Name one of the archives in the bucket ${bucket.name}, or ${IN_BUCKET}latest:${choices.join('')}`
        : `The bucket ${bucket.name} holds no archive.`,
    )
  }
  console.log(`Fetching ${name}...`)
  const file = path.join(folder, 'fetched.tar.gz')
  await bucket.download(name, file).catch(failed)
  return file
}
