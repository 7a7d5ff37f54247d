import { LaunchError, reasonOf } from '../launcher/errors'
import { readOptions } from '../tasks/read-options'

const USAGE = 'npm run drill -- [--seed NUMBER] [--faults NUMBER | --short | --cluster]'

function read(args: string[]) {
  const given = readOptions(['seed', 'faults'], USAGE, ['short', 'cluster'], args)
  const [seed, faults] = [Number(given.seed ?? 1), Number(given.faults ?? 50)]
  if (!Number.isSafeInteger(seed)) throw new Error('--seed must be a whole number.')
  if (!Number.isInteger(faults) || faults < 4 || faults > 500)
    throw new Error('--faults must be a whole number from 4, one of each kind, to 500.')
  if ([given.faults, given.short, given.cluster].filter(Boolean).length > 1)
    throw new Error(`Give only one of --faults, --short and --cluster. Usage: ${USAGE}`)
  const short = Boolean(given.short)
  return { seed, faults: short ? 4 : faults, short, cluster: Boolean(given.cluster) }
}

/** Runs the production build under load and faults, on temporary data. See docs/faults.md. */
export async function drill(args: string[]) {
  let options
  try {
    options = read(args)
  } catch (error) {
    throw new LaunchError(reasonOf(error))
  }
  // These are imported late, so that a start does not load them.
  if (options.cluster) await (await import('./cluster')).drillCluster(options.seed)
  else await (await import('./one-machine')).drillOneMachine(options)
  console.log('\nThe drill passed, and each check detected the error that was planted to test it.')
}
