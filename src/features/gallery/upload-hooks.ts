import type {
  CollectionBeforeChangeHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import { z } from 'zod'
import { editors } from '@/lib/access'
import { invalidField, Refusal } from '@/lib/errors'
import type { GalleryImage } from '@/payload-types'
import { preparePhoto } from './prepare-photo'

const percent = z.coerce.number().min(0).max(100)
const editsSchema = z.object({ focalPoint: z.object({ x: percent, y: percent }) })

/**
 * The admin sends a new focal point as an edit of the file. Payload would make every size again,
 * and with photos in S3 would first have to download the master from the site's own address.
 */
function keepFiles({ query }: PayloadRequest, data: unknown) {
  const point = editsSchema.safeParse(query?.uploadEdits).data?.focalPoint
  if (point && data) Object.assign(data, { focalX: point.x, focalY: point.y })
  delete query?.uploadEdits
}

/** Swaps the upload for its master copy before Payload makes the sizes. */
export const prepareUpload: CollectionBeforeOperationHook = async ({
  args,
  operation,
  overrideAccess,
  req,
}) => {
  if (operation !== 'create' && operation !== 'update') return
  // This hook runs before Payload checks access; a stranger's file is not worth decoding.
  if (!overrideAccess && !editors({ req })) return
  if (!req.file) {
    // Without a file, Payload would fetch whatever address the request names.
    if (operation === 'create') throw new Refusal(400, 'Choose a photo to upload.')
    if ('data' in args) keepFiles(req, args.data)
    return
  }
  // Payload deletes a replaced photo's files before it validates, so this cannot wait until then.
  const { alt } = ('data' in args ? (args.data ?? {}) : {}) as Partial<GalleryImage>
  if (alt === '' || alt === null) throw invalidField('alt', 'Describe the photo in the alt text.')

  const { file, blurDataUrl } = await preparePhoto(req.file)
  req.file = file
  req.context.blurDataUrl = blurDataUrl
}

export const storeBlur: CollectionBeforeChangeHook<GalleryImage> = ({
  data,
  originalDoc,
  req,
}) => ({
  ...data,
  blurDataUrl: (req.file && req.context.blurDataUrl) || originalDoc?.blurDataUrl,
})
