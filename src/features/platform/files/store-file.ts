import { fileTypeFromBuffer } from 'file-type'
import type { PayloadRequest } from 'payload'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { sealBytes } from '@/lib/base/seal'
import { readMultipart } from '@/lib/cms/request-body'
import type { File } from '@/payload-types'
import { media, privateFileName } from '@/providers/media/store'
import { FILE_LIMIT, requestBytes } from './limits'

export type Upload = { name: string; bytes: Buffer; isDownload?: boolean }

/** The file in the multipart field `file`, and the form's other fields. */
export async function readFileUpload(req: PayloadRequest, limit = FILE_LIMIT) {
  const form = await readMultipart(req, requestBytes(limit.bytes), limit.tooLarge)
  const file = form?.get('file')
  if (!form || !file || typeof file === 'string') throw fieldRefusal('file', 'Choose a file.')
  form.delete('file')
  const upload: Upload = { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }
  return { upload, fields: Object.fromEntries(form) }
}

/** The name ends as its contents require, so that no download opens in another kind of program. */
function safeName(given: string, endings: string[]) {
  const name = given
    .toWellFormed()
    .replace(/^.*[/\\]|[\p{Cc}\p{Cf}]/gsu, '')
    .trim()
  const ending = endings.find((each) => name.toLowerCase().endsWith(`.${each}`))
  const stem = ending ? name.slice(0, -ending.length - 1) : name
  return `${[...stem].slice(0, 100).join('') || 'file'}.${ending ?? endings[0]}`
}

/**
 * Checks a file's type by its contents, and stores it sealed. Call it outside any transaction. The
 * file is deleted after a day unless `claimFiles` is called for it.
 */
export async function storeFile(
  { payload }: PayloadRequest,
  upload: Upload,
  limit = FILE_LIMIT,
): Promise<File> {
  const { bytes, isDownload } = upload
  if (bytes.length > limit.bytes)
    throw new Refusal(413, limit.tooLarge, { fields: { file: limit.tooLarge } })
  const contentType = (await fileTypeFromBuffer(bytes))?.mime ?? ''
  const endings = limit.types[contentType]
  if (!endings) throw fieldRefusal('file', `We cannot take this kind of file. ${limit.hint}`)
  // The record comes first, so that a crash leaves no bytes that nothing knows of.
  const file = await payload.create({
    collection: 'files',
    data: { name: safeName(upload.name, endings), contentType, bytes: bytes.length, isDownload },
  })
  try {
    await media().write(privateFileName(file.id), sealBytes(payload, bytes))
  } catch (err) {
    payload.logger.error({ err }, 'A file could not be stored')
    throw new Refusal(503, 'The file could not be stored, so nothing was saved. Please try again.')
  }
  return file
}
