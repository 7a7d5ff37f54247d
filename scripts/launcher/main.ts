import { SettingError } from '@/lib/env'
import { buildIfChanged } from './build'
import { run, tool } from './children'
import { start } from './commands/start'
import { task } from './commands/task'
import { test } from './commands/test'
import { cleanEnvironment } from './environment'
import { LaunchError, ReportedError } from './errors'
import { isStopping, shutDown, shutDownOnSignals } from './shutdown'

async function generate() {
  await run(tool('payload', 'generate:types'), cleanEnvironment())
  await run(tool('payload', 'generate:importmap'), cleanEnvironment())
}

const commands: Record<string, (args: string[]) => Promise<void>> = {
  start: () => start('production'),
  dev: () => start('development'),
  build: buildIfChanged,
  seed: (args) => task('seed', args),
  'reset-password': (args) => task('reset-password', args),
  generate,
  format: () => run(tool('prettier', '--write', '--log-level', 'warn', '.')),
  test,
}

function report(error: unknown) {
  // Once stopping has begun, a failure is only the echo of a child being stopped.
  if (isStopping() || error instanceof ReportedError) return
  console.error(
    error instanceof LaunchError || error instanceof SettingError ? error.message : error,
  )
}

export async function main(name: string, args: string[]) {
  shutDownOnSignals({ isServer: name === 'start' || name === 'dev' })
  try {
    const command = commands[name]
    if (!command) throw new LaunchError(`Give one of: ${Object.keys(commands).join(', ')}.`)
    await command(args)
    await shutDown(0)
  } catch (error) {
    report(error)
    await shutDown(1)
  }
}
