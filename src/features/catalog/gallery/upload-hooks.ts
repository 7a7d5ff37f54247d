import path from 'node:path'
import type {
  CollectionBeforeChangeHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import { z } from 'zod'
import { Refusal } from '@/lib/base/errors'
import { editors } from '@/lib/cms/access'
import type { GalleryImage } from '@/payload-types'
import { preparePhoto, type PreparedPhoto } from './prepare-photo'

const percent = z.coerce.number().min(0).max(100)
const editsSchema = z.object({ focalPoint: z.object({ x: percent, y: percent }) })
const fieldsSchema = z.object({ focalX: z.number(), focalY: z.number() })

/**
 * Ignores every image edit except the focal point. Given an edit of a stored photo, Payload would
 * regenerate every size, and it would apply a crop's pixel values to the smaller master copy.
 */
function keepOnlyFocalPoint({ query, file }: PayloadRequest, data: unknown) {
  const point = editsSchema.safeParse(query?.uploadEdits).data?.focalPoint
  if (point && data) Object.assign(data, { focalX: point.x, focalY: point.y })
  delete query?.uploadEdits
  // When a file is uploaded, Payload would read a 0 in these fields as "no focal point".
  const fields = fieldsSchema.safeParse(data).data
  if (file && fields) query.uploadEdits = { focalPoint: { x: fields.focalX, y: fields.focalY } }
}

/** Swaps the upload for its master copy before Payload reads it. */
export const prepareUpload: CollectionBeforeOperationHook = async ({
  args,
  operation,
  overrideAccess,
  req,
}) => {
  if (operation !== 'create' && operation !== 'update') return
  // This hook runs before Payload checks access, so skip the decoding for unauthorised requests.
  if (!overrideAccess && !editors({ req })) return
  // Without a file, Payload would download any URL that the request names.
  if (!req.file && operation === 'create') throw new Refusal(400, 'Choose a photo to upload.')
  if ('data' in args) keepOnlyFocalPoint(req, args.data)
  if (!req.file) return
  const photo = await preparePhoto(req.file)
  req.file = photo.file
  req.context.photo = photo
}

/** Puts the upload's sizes and placeholder into its record, and their files where Payload would. */
export const addSizes: CollectionBeforeChangeHook<GalleryImage> = ({ data, originalDoc, req }) => {
  const photo = req.file && (req.context.photo as PreparedPhoto | undefined)
  if (!photo || !data.filename) return { ...data, blurDataUrl: originalDoc?.blurDataUrl }
  const stem = path.parse(data.filename).name
  const sizes: GalleryImage['sizes'] = {}
  req.payloadUploadSizes = {}
  for (const [name, { data: content, format, width, height }] of photo.sizes) {
    const filename = `${stem}-${width}x${height}.${format === 'jpeg' ? 'jpg' : format}`
    sizes[name] = { filename, width, height, filesize: content.length, mimeType: `image/${format}` }
    req.payloadUploadSizes[name] = content
  }
  return { ...data, sizes, blurDataUrl: photo.blurDataUrl }
}
