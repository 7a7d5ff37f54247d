import type { TypedUser } from 'payload'
import { DOWNLOAD_LIMIT } from '@/features/catalog/downloads/limits'
import { MAX_UPLOAD_BYTES, PHOTO_TOO_LARGE } from '@/features/catalog/gallery/limits'
import { LOGO_TOO_LARGE, MAX_LOGO_REQUEST_BYTES } from '@/features/platform/brand/limits'
import {
  FILE_TOO_LARGE,
  MAX_FILE_REQUEST_BYTES,
  requestBytes,
} from '@/features/platform/files/limits'
import { brokenLink } from '@/lib/base/errors'
import { firstStepOf, hasRole, type Role } from '@/lib/cms/access'
import { BODY_TOO_LARGE, MAX_BODY_BYTES, MAX_RECORD_BYTES } from '@/lib/cms/request-body'
import { MAX_FILE_BYTES, TOO_LARGE } from '@/lib/tables/format'

export const MB = 1024 * 1024

/** The largest body allowed, and the error for a larger one. */
export type BodyLimit = { bytes: number; status: number; message: string }

const upTo = (bytes: number, message: string) => ({ bytes, status: 413, message })
const onlySmall = (status: number, message: string) => ({ bytes: MAX_BODY_BYTES, status, message })

const WEBHOOKS = /^\/api\/webhooks\/\w+$/

/** The kind of link that each route takes. The route itself checks that the link still works. */
export const TRAVELLERS_FILES: Record<string, string | undefined> = {
  '/api/my-booking/file': 'booking',
  '/api/my-seat/file': 'traveller',
}

/** `signedOut` is the status that the route itself returns to an anonymous caller. */
const UPLOADS: { path: RegExp; role: Role; signedOut: number; limit: BodyLimit }[] = [
  {
    path: /^\/api\/gallery-images(\/\w+)?$/,
    role: 'editor',
    signedOut: 403,
    limit: upTo(MAX_UPLOAD_BYTES, PHOTO_TOO_LARGE),
  },
  {
    path: /^\/api\/((subscribers|bookings)\/import|payments\/statement)$/,
    role: 'staff',
    signedOut: 401,
    limit: upTo(MAX_FILE_BYTES + MB, TOO_LARGE),
  },
  {
    path: /^\/api\/redirects\/import$/,
    role: 'editor',
    signedOut: 401,
    limit: upTo(MAX_FILE_BYTES + MB, TOO_LARGE),
  },
  {
    path: /^\/api\/(files\/upload|bookings\/\w+\/answer-file)$/,
    role: 'staff',
    signedOut: 401,
    limit: upTo(MAX_FILE_REQUEST_BYTES, FILE_TOO_LARGE),
  },
  {
    path: /^\/api\/downloads\/upload$/,
    role: 'editor',
    signedOut: 401,
    limit: upTo(requestBytes(DOWNLOAD_LIMIT.bytes), DOWNLOAD_LIMIT.tooLarge),
  },
  {
    path: /^\/api\/brand\/logo$/,
    role: 'owner',
    signedOut: 401,
    limit: upTo(MAX_LOGO_REQUEST_BYTES, LOGO_TOO_LARGE),
  },
]

type Sending = { path: string; isMultipart: boolean; user: TypedUser | null; hasLink: boolean }

/** Any path that is not listed here, or is spelt differently, gets the smallest limit. */
export function bodyLimitFor({ path, isMultipart, user, hasLink }: Sending): BodyLimit {
  if (WEBHOOKS.test(path)) return upTo(MB, 'The webhook is larger than 1 MB.')
  if (isMultipart && TRAVELLERS_FILES[path])
    return hasLink
      ? upTo(MAX_FILE_REQUEST_BYTES, FILE_TOO_LARGE)
      : onlySmall(404, brokenLink().message)
  const firstStep = firstStepOf(user)
  if (firstStep) return onlySmall(403, firstStep)
  const upload = isMultipart && UPLOADS.find((each) => each.path.test(path))
  if (upload && !user) return onlySmall(upload.signedOut, 'Sign in to upload a file.')
  if (upload)
    return hasRole(user, upload.role)
      ? upload.limit
      : onlySmall(403, 'Your role does not allow this.')
  if (hasRole(user, 'editor')) return upTo(MAX_RECORD_BYTES, 'The request is larger than 4 MB.')
  // Signing out in another tab removes the cookie, so this caller may still be a member of staff.
  return upTo(MAX_BODY_BYTES, `${BODY_TOO_LARGE} If you are staff, sign in again to send more.`)
}
