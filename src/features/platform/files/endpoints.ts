import { endpoint } from '@/lib/cms/endpoint'
import { downloadFile, listed } from './read-file'
import { readFileUpload, storeFile } from './store-file'

export const fileEndpoints = [
  endpoint({
    method: 'post',
    path: '/upload',
    allow: 'staff',
    handle: async (req) => listed(await storeFile(req, (await readFileUpload(req)).upload)),
  }),
  endpoint({
    method: 'get',
    path: '/:id/download',
    allow: 'staff',
    handle: (req) => downloadFile(req, req.routeParams?.id),
  }),
]
