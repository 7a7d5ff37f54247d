import type { PayloadRequest } from 'payload'
import { downloadFile, listed } from '@/features/platform/files/read-file'
import { readFileUpload, storeFile } from '@/features/platform/files/store-file'
import { Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import { endpoint, seeOther } from '@/lib/cms/endpoint'
import { idOf } from '@/lib/cms/relation'
import { DOWNLOAD_LIMIT } from './limits'
import { downloadOfToken, downloadPagePath } from './links'
import { DOWNLOAD_IS_GONE, findDownload } from './queries'

async function serveFile(req: PayloadRequest) {
  const id = String(req.routeParams?.id)
  const download = await findDownload(req.payload, id)
  const hasLink = downloadOfToken(req.payload, req.searchParams.get('token')) === id
  if (download && (download.givenTo === 'anyone' || hasLink || editors({ req })))
    return downloadFile(req, idOf(download.file))
  // Someone who follows an old link gets a page that says what has changed.
  if (req.headers.get('accept')?.includes('text/html')) return seeOther(downloadPagePath(id))
  throw download
    ? new Refusal(403, 'This download is for subscribers. Sign up, and we will mail you its link.')
    : new Refusal(404, DOWNLOAD_IS_GONE)
}

export const downloadEndpoints = [
  endpoint({
    method: 'post',
    path: '/upload',
    allow: 'editor',
    handle: async (req) => {
      const { upload } = await readFileUpload(req, DOWNLOAD_LIMIT)
      return listed(await storeFile(req, { ...upload, isDownload: true }, DOWNLOAD_LIMIT))
    },
  }),
  endpoint({
    method: 'get',
    path: '/:id/file',
    allow: 'anyone',
    // Each request decrypts the whole file in memory.
    limit: { name: 'download-address', times: 30, minutes: 10 },
    handle: serveFile,
  }),
]
