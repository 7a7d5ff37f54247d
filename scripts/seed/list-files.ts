import fs from 'node:fs'
import path from 'node:path'

const naturalOrder = new Intl.Collator('en', { numeric: true }).compare

/** A folder's visible files, with 2.jpg before 10.jpg. */
export function listFiles(folder: string): string[] {
  if (!fs.existsSync(folder)) throw new Error(`There is no folder at ${folder}.`)
  if (!fs.statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Give its folder.`)
  const names = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (entry.isFile() || entry.isSymbolicLink()))
    .map(({ name }) => name)
  if (!names.length) throw new Error(`${folder} holds no files. Folders inside it are not read.`)
  return names.sort(naturalOrder).map((name) => path.join(folder, name))
}
