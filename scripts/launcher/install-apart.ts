import fs from 'node:fs'
import path from 'node:path'
import { run } from './children'
import { isInstalled } from './install.mjs'
import { ROOT } from './paths.mjs'

/** Installs packages that only one command needs, from the lock file in `source`. */
export async function installApart(label: string, source: string, folder: string) {
  fs.cpSync(path.join(ROOT, source), folder, { recursive: true })
  if (isInstalled(folder)) return
  console.log(`Installing ${label} into .cache...`)
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error']
  await run(['npm', 'ci', '--prefix', folder, '--ignore-scripts', ...quiet])
}
