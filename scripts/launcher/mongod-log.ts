// MongoDB quotes records and queries when one is slow or fails, and only its paid edition can be
// told not to. Those quotes are all in a line's `attr`; its `msg` is fixed text.
import fs from 'node:fs'

type Details = { ns?: string; durationMillis?: number; error?: { codeName?: string } }
type Entry = { s: string; c: string; ctx: string; attr?: Details }

/** Why the server cannot start, or cannot write to its disk. Starting also replays writes. */
const isAboutTheServer = ({ s: severity, c: component, ctx: thread }: Entry) =>
  (['main', 'initandlisten', 'listener'].includes(thread) &&
    !['REPL', 'INDEX', 'WRITE', 'TXN'].includes(component)) ||
  (component.startsWith('WT') && ['E', 'F'].includes(severity))

function filtered(line: string) {
  // Plain text comes from before it has read its options.
  if (!line.startsWith('{')) return `${line}\n`
  try {
    const entry = JSON.parse(line) as Entry
    if (isAboutTheServer(entry)) return `${line}\n`
    const { ns, durationMillis, error } = entry.attr ?? {}
    return `${JSON.stringify({ ...entry, attr: { ns, durationMillis, error: error?.codeName } })}\n`
  } catch {
    return ''
  }
}

/** Gives a function that takes mongod's output, and files it without what was asked or stored. */
export function openLog(file: string) {
  const log = fs.openSync(file, 'a', 0o600)
  let unfinished = ''
  return (text: string) => {
    const lines = (unfinished + text).split('\n')
    unfinished = lines.pop() ?? ''
    try {
      fs.writeSync(log, lines.map(filtered).join(''))
    } catch {
      // A full disk must not end the launcher, and the site with it.
    }
  }
}
