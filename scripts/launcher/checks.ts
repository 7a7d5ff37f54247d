import { stripVTControlCharacters } from 'node:util'
import { startChild, type Command, type Variables } from './children'
import { cleanEnvironment } from './environment'
import { LaunchError } from './errors'

export type Check = { name: string; command: Command; site?: Variables }

/** The checks in `beside` run in parallel with `checks`. Each one's output is printed at its end. */
type Lanes = { checks: Check[]; beside?: Check[] }

type Result = { passed: boolean; verdict: string; output: string }

const REPEATED_LINES = 80

const print = (text: string) => void process.stdout.write(text)

async function runCheck(check: Check, write: (text: string) => void): Promise<Result> {
  const { name, command, site = cleanEnvironment() } = check
  write(`\n== ${name}\n`)
  const began = Date.now()
  let output = ''
  const child = startChild(command, site, (text) => {
    output += text
    write(text)
  })
  const passed = (await child.exited) === 0
  const seconds = Math.round((Date.now() - began) / 1000)
  const verdict = `${name} ${passed ? 'passed' : 'failed'} in ${seconds} s`
  write(`== ${verdict}\n`)
  return { passed, verdict, output }
}

async function inOrder(checks: Check[], run: (check: Check) => Promise<Result>) {
  const results: Result[] = []
  for (const check of checks) results.push(await run(check))
  return results
}

/** Repeats the last lines of a failed check, because some readers see only the end of the log. */
function failureSummary({ verdict, output }: Result) {
  const lines = stripVTControlCharacters(output)
    .split('\n')
    .filter((line) => line.trim())
  return [`\n== ${verdict}, ending with:`, ...lines.slice(-REPEATED_LINES)].join('\n')
}

/** Runs every check, and fails at the end if any did. */
export async function runChecks({ checks, beside = [] }: Lanes, write = print) {
  const lanes = await Promise.all([
    inOrder(checks, (check) => runCheck(check, write)),
    inOrder(beside, async (check) => {
      let held = ''
      const result = await runCheck(check, (text) => (held += text))
      write(held)
      return result
    }),
  ])
  const results = lanes.flat()
  const failed = results.filter(({ passed }) => !passed)
  if (!failed.length) return
  const summaries = results.length > 1 ? failed.map(failureSummary) : []
  throw new LaunchError([...summaries, '', ...failed.map(({ verdict }) => verdict)].join('\n'))
}
