import type { PayloadRequest, SanitizedCollectionConfig } from 'payload'
import { answerFor, Refusal } from '@/lib/base/errors'
import { recordOf } from './compare'

const [CONFLICT, LOCKED] = [409, 423]
const MAX_TITLE = 100

async function titleOf(req: PayloadRequest, config: SanitizedCollectionConfig, id: string) {
  const record = await req.payload.findByID({
    collection: config.slug,
    id,
    draft: true,
    depth: 0,
    user: req.user,
    overrideAccess: false,
    disableErrors: true,
  })
  const { useAsTitle = 'id' } = config.admin
  const title = useAsTitle === 'id' ? undefined : recordOf(record)[useAsTitle]
  if (typeof title !== 'string' || !title) return undefined
  return title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE)}…` : title
}

/**
 * Puts the record's name before the reason why it was not deleted, so that no hook has to, and so
 * that the reasons of a bulk deletion can be told apart. Any other error is returned as it is.
 */
export async function namingRecord(
  req: PayloadRequest,
  config: SanitizedCollectionConfig,
  id: string,
  error: unknown,
) {
  const { status, message, ...details } = answerFor(error)
  if (status !== CONFLICT && status !== LOCKED) return error
  const title = await titleOf(req, config, id)
  const name = title ? `“${title}”` : `An untitled ${String(config.labels.singular).toLowerCase()}`
  // Payload's own message names only the id.
  const reason = status === LOCKED ? 'A colleague is editing it.' : message
  return new Refusal(status, `${name} was not deleted. ${reason}`, details)
}
