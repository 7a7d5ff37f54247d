import os from 'node:os'
import { type Command, succeeds } from './children'
import { findProgram } from './find-program'

/** Installs packages as root, or through `sudo` without a password. Says whether it could. */
export async function fromDebian(label: string, ...packages: string[]) {
  if (!findProgram('apt-get')) return false
  console.log(`Installing Debian's ${label}...`)
  const apt: Command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '--yes']
  const asRoot: Command = os.userInfo().uid === 0 ? apt : ['sudo', '--non-interactive', ...apt]
  await succeeds([...asRoot, 'update'])
  return succeeds([...asRoot, 'install', '--no-install-recommends', ...packages])
}
