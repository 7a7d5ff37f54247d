import type { TypedUser } from 'payload'
import { MAX_UPLOAD_BYTES, TOO_HEAVY } from '@/features/catalog/gallery/limits'
import { firstStepOf, hasRole, type Role } from '@/lib/cms/access'
import { BODY_TOO_LARGE, MAX_BODY_BYTES, MAX_RECORD_BYTES } from '@/lib/cms/request-body'
import { MAX_FILE_BYTES, TOO_LARGE } from '@/lib/tables/format'

export const MB = 1024 * 1024

/** How much a request may hold, and the answer to one that holds more. */
export type BodyLimit = { bytes: number; status: number; message: string }

const upTo = (bytes: number, message: string) => ({ bytes, status: 413, message })
const onlySmall = (status: number, message: string) => ({ bytes: MAX_BODY_BYTES, status, message })

const WEBHOOKS = /^\/api\/webhooks\/\w+$/

/** `signedOut` is the status that the route itself gives a stranger. */
const UPLOADS: { path: RegExp; role: Role; signedOut: number; limit: BodyLimit }[] = [
  {
    path: /^\/api\/gallery-images(\/\w+)?$/,
    role: 'editor',
    signedOut: 403,
    limit: upTo(MAX_UPLOAD_BYTES, TOO_HEAVY),
  },
  {
    path: /^\/api\/subscribers\/import$/,
    role: 'staff',
    signedOut: 401,
    limit: upTo(MAX_FILE_BYTES + MB, TOO_LARGE),
  },
]

type Sending = { path: string; isMultipart: boolean; user: TypedUser | null }

/** A route or a spelling that is not named here gets the least. */
export function bodyLimitFor({ path, isMultipart, user }: Sending): BodyLimit {
  if (WEBHOOKS.test(path)) return upTo(MB, 'The webhook is larger than 1 MB.')
  const firstStep = firstStepOf(user)
  if (firstStep) return onlySmall(403, firstStep)
  const upload = isMultipart && UPLOADS.find((each) => each.path.test(path))
  if (upload && !user) return onlySmall(upload.signedOut, 'Sign in to upload a file.')
  if (upload)
    return hasRole(user, upload.role)
      ? upload.limit
      : onlySmall(403, 'Your role does not allow this.')
  if (hasRole(user, 'editor')) return upTo(MAX_RECORD_BYTES, 'The request is larger than 4 MB.')
  // A sign-out in another tab takes the cookie away, so nothing tells staff from strangers.
  return upTo(MAX_BODY_BYTES, `${BODY_TOO_LARGE} If you are staff, sign in again to send more.`)
}
