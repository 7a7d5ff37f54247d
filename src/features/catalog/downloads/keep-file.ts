import type { CollectionBeforeChangeHook } from 'payload'
import { claimFiles } from '@/features/platform/files/claim-files'
import { filesById } from '@/features/platform/files/read-file'
import { invalidField } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import type { Download } from '@/payload-types'

/**
 * Claims the download's file, and copies its name and size for those who may not read files.
 * Passports are files too, so only one that was uploaded as a download is accepted.
 */
export const keepFile: CollectionBeforeChangeHook<Download> = async ({ data, req }) => {
  if (!data.file) throw invalidField('file', 'Choose a PDF.')
  const [file] = await filesById(req, [idOf(data.file)])
  if (!file?.isDownload) throw invalidField('file', 'This file is not there. Upload it again.')
  await claimFiles(req, [file.id])
  return { ...data, fileName: file.name, bytes: file.bytes }
}
