import type { PayloadRequest } from 'payload'
import { fieldsNamingFiles } from './fields-naming-files'
import { contentOf, filesById } from './read-file'

/** Only fields for files count, or someone could get another's file by typing its id as an answer. */
function idsIn(value: unknown, names: unknown[]): unknown[] {
  if (!value || typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(names.includes(key) ? [inner].flat() : []),
    ...idsIn(inner, names),
  ])
}

/** Adds the files that an export's records name, with their contents in Base64. */
export async function withFiles<Exported extends object>(req: PayloadRequest, exported: Exported) {
  const names = fieldsNamingFiles(req.payload).map(({ path }) => path.split('.').at(-1))
  const ids = new Set(idsIn(exported, names))
  const files = []
  for (const { id, name, contentType } of await filesById(req, [...ids])) {
    const base64 = (await contentOf(req.payload, id))?.toString('base64')
    files.push({ id, name, contentType, base64 })
  }
  return { ...exported, files }
}
