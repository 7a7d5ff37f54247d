import path from 'node:path'
import { parseEnv } from '@/lib/env'
import { run, typeScript } from '../children'
import { createFolders } from '../data-dir'
import { checkData } from '../data-version'
import { borrowDatabase } from '../database'
import { userEnvironment } from '../environment'
import { completeSettings } from '../settings'

const PATH_OPTIONS = ['--photos']

/**
 * Resolves paths against the folder where the user typed the command. npm runs scripts from the
 * package's root.
 */
export const resolvePaths = (args: string[], typedIn: string) =>
  args.map((arg, index) => {
    const joined = PATH_OPTIONS.find((option) => arg.startsWith(`${option}=`))
    if (joined) return `${joined}=${path.resolve(typedIn, arg.slice(joined.length + 1))}`
    const isPath = PATH_OPTIONS.includes(args[index - 1] ?? '') && !arg.startsWith('--')
    return isPath ? path.resolve(typedIn, arg) : arg
  })

export async function task(name: string, args: string[]) {
  const given = userEnvironment()
  const settings = parseEnv(given)
  createFolders(settings)
  const database = await borrowDatabase(settings)
  await checkData(database.url, settings)
  await run(
    typeScript(`scripts/tasks/${name}.ts`, ...resolvePaths(args, given.INIT_CWD ?? '.')),
    completeSettings(given, settings, database.url),
  )
}
