import fs from 'node:fs'
import path from 'node:path'

function isProgram(file: string) {
  try {
    fs.accessSync(file, fs.constants.X_OK)
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
}

/** Returns the path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((dir) => path.resolve(dir, name))).find(isProgram)
}
