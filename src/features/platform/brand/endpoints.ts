import { fieldRefusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { readMultipart } from '@/lib/cms/request-body'
import { LOGO_TOO_LARGE, MAX_LOGO_BYTES, MAX_LOGO_REQUEST_BYTES } from './limits'
import { uploadLogo } from './upload-logo'

export const uploadLogoEndpoint = endpoint({
  method: 'post',
  path: '/brand/logo',
  allow: 'owner',
  handle: async (req) => {
    const file = (await readMultipart(req, MAX_LOGO_REQUEST_BYTES, LOGO_TOO_LARGE))?.get('file')
    if (!(file instanceof File)) throw fieldRefusal('file', 'Choose a logo to upload.')
    if (file.size > MAX_LOGO_BYTES) throw fieldRefusal('file', LOGO_TOO_LARGE, 413)
    return uploadLogo(req.payload, Buffer.from(await file.arrayBuffer()))
  },
})
