import { SettingError } from '@/lib/env'
import { bench } from '../bench/run'
import { drill } from '../drill/run'
import { buildIfChanged } from './build'
import { FOR_LEXICAL, run, tool } from './children'
import { start } from './commands/start'
import { task } from './commands/task'
import { test } from './commands/test'
import { cleanEnvironment } from './environment'
import { LaunchError, ReportedError } from './errors'
import { isStopping, shutDown, shutDownOnSignals } from './shutdown'

async function generate() {
  const variables = { ...cleanEnvironment(), NODE_OPTIONS: FOR_LEXICAL }
  await run(tool('payload', 'generate:types'), variables)
  await run(tool('payload', 'generate:importmap'), variables)
}

const commands: Record<string, (args: string[]) => Promise<void>> = {
  start: () => start('production'),
  dev: () => start('development'),
  build: buildIfChanged,
  seed: (args) => task('seed', args),
  'reset-password': (args) => task('reset-password', args),
  backup: async (args) => (await import('../backup/commands')).backup(args),
  restore: async (args) => (await import('../backup/commands')).restore(args),
  'upgrade:data': async (args) => (await import('../upgrade/data-steps')).upgradeData(args),
  'upgrade:undo': async (args) => (await import('../upgrade/data-steps')).undoMigrations(args),
  generate,
  format: () => run(tool('prettier', '--write', '--log-level', 'warn', '.')),
  test,
  drill,
  bench: async (args) => (await import('../bench/speed/main')).benchSpeed(args),
  'bench:bookings': () => bench('bookings'),
  'bench:import': () => bench('import'),
  'bench:reports': () => bench('reports'),
}

function report(error: unknown) {
  // During shutdown, errors come from children being stopped and are not worth printing.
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
