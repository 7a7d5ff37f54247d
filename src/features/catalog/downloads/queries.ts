import type { Payload, PayloadRequest } from 'payload'
import { formatSize } from '@/features/platform/files/limits'
import { isId } from '@/lib/cms/relation'
import type { Download } from '@/payload-types'
import { filePath } from './links'

export const DOWNLOAD_IS_GONE = 'This download is no longer available.'

/** Undefined if it has been deleted. */
export async function findDownload(payload: Payload, id: unknown, req?: PayloadRequest) {
  if (!isId(id)) return undefined
  const query = { collection: 'downloads', id, disableErrors: true, req } as const
  return (await payload.findByID(query)) ?? undefined
}

/** What any visitor may know of a download. It is safe to give to a client component. */
export type DownloadOffer = {
  id: string
  title: string
  description?: string
  /** Such as "PDF, 2.4 MB". */
  format: string
  /** Only a free download has an address. */
  href?: string
}

export const toDownloadOffer = (download: Download): DownloadOffer => ({
  id: download.id,
  title: download.title,
  description: download.description || undefined,
  format: `PDF, ${formatSize(download.bytes ?? 0)}`,
  href: download.givenTo === 'anyone' ? filePath(download.id) : undefined,
})
