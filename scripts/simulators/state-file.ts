import fs from 'node:fs'
import path from 'node:path'

export class DamagedStateError extends Error {}

/** `what` names what the file holds, for the message about a damaged one. */
export function loadState<State>(file: string | undefined, empty: State, what: string): State {
  if (!file || !fs.existsSync(file)) return empty
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')) as State
  } catch {
    throw new DamagedStateError(`${file} is damaged. Delete it to discard its simulated ${what}.`)
  }
}

export function saveState(file: string | undefined, state: object) {
  if (!file) return
  fs.mkdirSync(path.dirname(file), { recursive: true })
  // The write goes through a rename, so that a kill in the middle of it leaves the previous state
  // intact.
  fs.writeFileSync(`${file}.draft`, JSON.stringify(state))
  fs.renameSync(`${file}.draft`, file)
}
