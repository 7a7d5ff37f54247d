import fs from 'node:fs'
import path from 'node:path'
import { succeeds } from './children'
import { findProgram } from './find-program'

type Package = { name: string; version: string; label: string; program: string }

/**
 * Installs a package once and returns the path of its program. Returns undefined if it cannot be
 * installed.
 */
export async function fromCondaForge(cacheDir: string, { name, version, label, program }: Package) {
  const prefix = path.join(cacheDir, name)
  const installed = path.join(prefix, 'bin', program)
  const finished = path.join(prefix, '.finished')
  if (fs.existsSync(finished) && fs.existsSync(installed)) return installed

  const conda = findProgram('micromamba', 'mamba', 'conda')
  if (!conda) return undefined
  console.log(`Getting ${label} ${version} from conda-forge with ${path.basename(conda)}...`)
  fs.rmSync(prefix, { recursive: true, force: true })
  const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels']
  if (!(await succeeds([conda, 'create', ...options, '-c', 'conda-forge', `${name}=${version}`]))) {
    return undefined
  }
  fs.writeFileSync(finished, '')
  return installed
}
