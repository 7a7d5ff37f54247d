import { createWriteStream } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { mongo } from 'mongoose'
import { create } from 'tar'
import { now } from '@/lib/base/clock'
import { markDone } from '@/lib/db/progress'
import type { MediaStore } from '@/providers/media/store'
import {
  checksum,
  collectionFile,
  collectionNames,
  FORMAT,
  MANIFEST,
  migrationsRun,
  storedFiles,
  type Manifest,
} from './manifest'
import { markedSecret, secretCheck } from './secret-mark'
import { requireDiskSpaceForArchive, diskSpaceGuard } from './disk-space'

const TRIES = 3

export type Site = { client: mongo.MongoClient; media: MediaStore; secret: string }

type Guard = ReturnType<typeof diskSpaceGuard>

/** Dumps every collection from one snapshot, while the site keeps running. */
async function dumpDatabase(client: mongo.MongoClient, folder: string, guard: Guard) {
  const db = client.db()
  const session = client.startSession({ snapshot: true })
  try {
    // The first read fixes the snapshot's time. A collection created later is listed, but reads as
    // empty.
    const migrations = await migrationsRun(db, session)
    const collections: Manifest['collections'] = []
    for (const [index, name] of (await collectionNames(db)).entries()) {
      let records = 0
      const raw = db.collection(name).find({}, { session, raw: true })
      await pipeline(
        raw.map((record) => {
          records++
          return Buffer.from(record as unknown as Uint8Array)
        }),
        guard,
        createWriteStream(/* turbopackIgnore: true */ `${folder}/${collectionFile(index)}`),
      )
      collections.push({ name, records, indexes: await db.collection(name).indexes() })
    }
    const needed = (await storedFiles(db, session)).map(({ name }) => name)
    return { migrations, collections, needed }
  } finally {
    await session.endSession()
  }
}

async function gather({ client, media, secret }: Site, folder: string, guard: Guard) {
  const madeAt = now().toISOString()
  for (const part of ['database', 'media']) {
    await fs.rm(`${folder}/${part}`, { recursive: true, force: true })
    await fs.mkdir(`${folder}/${part}`)
  }
  const { needed, ...database } = await dumpDatabase(client, folder, guard)
  const paths = database.collections.map((_, index) => collectionFile(index))
  const missing = []
  // Copy only the photos in the snapshot, because a newer photo may be half written.
  for (const name of new Set(needed)) {
    const content = await media.read(name)
    if (content) {
      const copy = createWriteStream(/* turbopackIgnore: true */ `${folder}/media/${name}`)
      await pipeline(Readable.from([content]), guard, copy)
      paths.push(`media/${name}`)
    } else missing.push(name)
  }
  const manifest: Manifest = {
    format: FORMAT,
    madeAt,
    secretCheck: (await markedSecret(client.db())) ?? secretCheck(secret),
    ...database,
    files: {},
    missing,
  }
  for (const each of paths) manifest.files[each] = await checksum(`${folder}/${each}`)
  return { manifest, missing }
}

/**
 * Writes one archive of the database, the photos and the private files. The file appears only once it is complete, and
 * temporary files are removed even if the disk fills up. `missing` lists the files that the
 * site itself has lost.
 */
export async function writeArchive(site: Site, file: string) {
  await requireDiskSpaceForArchive(site.client.db(), path.dirname(file))
  const guard = diskSpaceGuard(path.dirname(file))
  const folder = await fs.mkdtemp(`${file}.unfinished-`)
  try {
    let found = await gather(site, folder, guard)
    // A missing photo may just have been deleted or replaced meanwhile, so retry with a new
    // snapshot.
    for (let tries = 1; found.missing.length && tries < TRIES; tries++) {
      const lostBefore = found.missing
      found = await gather(site, folder, guard)
      if (found.missing.every((name) => lostBefore.includes(name))) break
    }
    const { manifest, missing } = found
    await fs.writeFile(`${folder}/${MANIFEST}`, JSON.stringify(manifest, null, 2))
    const draft = `${folder}/archive`
    await pipeline(
      create({ cwd: folder, portable: true, gzip: { level: 1 } }, [
        MANIFEST,
        ...Object.keys(manifest.files),
      ]),
      guard,
      createWriteStream(/* turbopackIgnore: true */ draft, { mode: 0o600, flush: true }),
    )
    await fs.rename(draft, file)
    await markDone(site.client.db(), 'backup')
    return { manifest, missing }
  } finally {
    await fs.rm(folder, { recursive: true, force: true })
  }
}

export const archiveName = (prefix: string) =>
  `${prefix}-${now()
    .toISOString()
    .replace(/:|\.\d+/g, '')}.tar.gz`
