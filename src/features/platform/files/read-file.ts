import type { Payload, PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { openBytes } from '@/lib/base/seal'
import { isId } from '@/lib/cms/relation'
import type { File } from '@/payload-types'
import { media, privateFileName } from '@/providers/media/store'

/** All that a screen needs to list a file. */
export type ListedFile = Pick<File, 'id' | 'name' | 'bytes'>

export const listed = ({ id, name, bytes }: File): ListedFile => ({ id, name, bytes })

/** In the order of `ids`, without those that are gone. */
export async function filesById(req: PayloadRequest, ids: unknown[]): Promise<File[]> {
  const wanted = ids.filter(isId)
  if (!wanted.length) return []
  const { docs } = await req.payload.find({
    collection: 'files',
    where: { id: { in: wanted }, isRemoved: { not_equals: true } },
    pagination: false,
    req,
  })
  return docs.sort((a, b) => wanted.indexOf(a.id) - wanted.indexOf(b.id))
}

/** Undefined if the store has lost it. */
export async function contentOf(payload: Payload, id: string) {
  const sealed = await media().read(privateFileName(id))
  return sealed && openBytes(payload, sealed)
}

/** Checks no access: the caller must have found the id on a record that the user may see. */
export async function downloadFile(req: PayloadRequest, id: unknown): Promise<Response> {
  const [file] = await filesById(req, [id])
  const content = file && (await contentOf(req.payload, file.id))
  if (!content) throw new Refusal(404, 'This file is no longer there.')
  const plain = file.name.replace(/[^\w.-]+/g, '-')
  const exact = encodeURIComponent(file.name).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  )
  return new Response(content, {
    headers: {
      'Content-Type': file.contentType,
      'Content-Length': String(content.length),
      'Content-Disposition': `attachment; filename="${plain}"; filename*=UTF-8''${exact}`,
      'X-Content-Type-Options': 'nosniff',
    },
  })
}
