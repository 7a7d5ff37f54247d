import type { PayloadRequest } from 'payload'
import { downloadFile } from '@/features/platform/files/read-file'
import { Refusal } from '@/lib/base/errors'
import type { TripDocument } from './queries'

/** The one that the query's `id` names, if it is among those that the link may read. */
export function downloadDocument(req: PayloadRequest, allowed: TripDocument[]) {
  const document = allowed.find(({ id }) => id === req.searchParams.get('id'))
  if (!document) throw new Refusal(404, 'This document is no longer there. Reload your page.')
  return downloadFile(req, document.fileId)
}
