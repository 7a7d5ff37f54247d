import { parseArgs } from 'node:util'

/** Reads `--name VALUE` options and `--flag`s from the command line, and refuses anything else. */
export function readOptions<Name extends string>(
  names: Name[],
  usage: string,
  flags: Name[] = [],
  args = process.argv.slice(2),
) {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]))
  const values: Partial<Record<Name, string>> = {}
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue
    if (token.kind === 'positional') throw new Error(`Unexpected "${token.value}". Usage: ${usage}`)
    const flag = flags.find((known) => known === token.name && token.value === undefined)
    if (flag) {
      values[flag] = 'yes'
      continue
    }
    const name = names.find((known) => known === token.name)
    if (!name) throw new Error(`Unknown option ${token.rawName}. Usage: ${usage}`)
    if (!token.value || token.value.startsWith('--')) {
      throw new Error(`${token.rawName} needs a value. Usage: ${usage}`)
    }
    values[name] = token.value
  }
  return values
}
