import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { startChild, type Command, type Variables } from './children'
import { cleanEnvironment } from './environment'
import { LaunchError } from './errors'
import { onShutdown } from './shutdown'

export type Check = { name: string; command: Command; site?: Variables }

/** Those `beside` run at the same time as the others, and their output follows afterwards. */
type Stage = { checks: Check[]; beside?: Check[] }

async function inOrder(checks: Check[], output?: number) {
  const say = (line: string) => (output ? fs.writeSync(output, `${line}\n`) : console.log(line))
  const results = []
  for (const { name, command, site = cleanEnvironment() } of checks) {
    say(`\n== ${name}`)
    const began = Date.now()
    const passed = (await startChild(command, site, output).exited) === 0
    const line = `${name} ${passed ? 'passed' : 'failed'} in ${Math.round((Date.now() - began) / 1000)} s`
    say(`== ${line}`)
    results.push({ passed, line })
  }
  return results
}

/** Runs every check, and fails at the end if any did. */
export async function runChecks(stages: Stage[]) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'concrete-trails-checks-'))
  onShutdown(() => fs.rmSync(folder, { recursive: true, force: true }))
  const results = []
  for (const [index, { checks, beside = [] }] of stages.entries()) {
    const log = path.join(folder, `${index}.log`)
    const output = fs.openSync(log, 'a')
    results.push(...(await Promise.all([inOrder(checks), inOrder(beside, output)])).flat())
    fs.closeSync(output)
    process.stdout.write(fs.readFileSync(log))
  }
  const failed = results.filter(({ passed }) => !passed)
  if (failed.length) throw new LaunchError(`\n${failed.map(({ line }) => line).join('\n')}`)
}
