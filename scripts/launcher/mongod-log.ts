// MongoDB logs records and queries when an operation is slow or fails, and only its paid edition
// can redact them. They appear only in a line's `attr`. Its `msg` is fixed text.
import fs from 'node:fs'

type Details = { ns?: string; durationMillis?: number; error?: { codeName?: string } }
type Entry = { s: string; c: string; ctx: string; attr?: Details }

/**
 * Whether a line may say why the server cannot start or write to disk. Such lines are kept whole.
 * Startup also replays writes, so the components that could log their data are left out.
 */
const isServerProblem = ({ s: severity, c: component, ctx: thread }: Entry) =>
  (['main', 'initandlisten', 'listener'].includes(thread) &&
    !['REPL', 'INDEX', 'WRITE', 'TXN'].includes(component)) ||
  (component.startsWith('WT') && ['E', 'F'].includes(severity))

function filtered(line: string) {
  // mongod prints plain text only before it has read its options.
  if (!line.startsWith('{')) return `${line}\n`
  try {
    const entry = JSON.parse(line) as Entry
    if (isServerProblem(entry)) return `${line}\n`
    const { ns, durationMillis, error } = entry.attr ?? {}
    return `${JSON.stringify({ ...entry, attr: { ns, durationMillis, error: error?.codeName } })}\n`
  } catch {
    return ''
  }
}

/**
 * Returns a function that writes mongod's output to the log file, without queries or stored data.
 */
export function openLog(file: string) {
  const log = fs.openSync(file, 'a', 0o600)
  let unfinished = ''
  return (text: string) => {
    const lines = (unfinished + text).split('\n')
    unfinished = lines.pop() ?? ''
    try {
      fs.writeSync(log, lines.map(filtered).join(''))
    } catch {
      // A full disk must not crash the launcher, which would stop the site too.
    }
  }
}
