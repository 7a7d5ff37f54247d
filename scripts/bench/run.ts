import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseEnv } from '@/lib/env'
import { run, typeScript } from '../launcher/children'
import { createFolders } from '../launcher/data-dir'
import { borrowDatabase } from '../launcher/database'
import { cleanEnvironment } from '../launcher/environment'
import { completeSettings } from '../launcher/settings'
import { onShutdown } from '../launcher/shutdown'

/** Runs a benchmark on a MongoDB of its own, which is deleted afterwards. */
export async function bench(name: string) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-bench-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))
  const given = {
    ...cleanEnvironment(),
    DATABASE_URL: undefined,
    DATA_DIR: path.join(folder, 'data'),
    MEDIA_DIR: path.join(folder, 'media'),
  }
  const settings = parseEnv(given)
  createFolders(settings)
  const { url } = await borrowDatabase(settings)
  await run(typeScript(`scripts/bench/${name}.ts`), completeSettings(given, settings, url))
}
