import type { PayloadRequest } from 'payload'
import { contentOf, filesById } from './read-file'

/** Adds the files that an export's records name, with their contents in Base64. */
export async function withFiles<Exported extends object>(req: PayloadRequest, exported: Exported) {
  const ids = new Set(JSON.stringify(exported).match(/(?<=")[0-9a-f]{24}(?=")/g))
  const files = []
  for (const { id, name, contentType } of await filesById(req, [...ids])) {
    const base64 = (await contentOf(req.payload, id))?.toString('base64')
    files.push({ id, name, contentType, base64 })
  }
  return { ...exported, files }
}
