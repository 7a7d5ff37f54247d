import type { PayloadRequest, ValidationError } from 'payload'
import { answerFor } from '@/lib/base/errors'
import type { Action } from './schema'
import type { Target } from './store'

/** The same save as the form's own button. Publishing takes the newest draft. */
export async function carryOut(
  req: PayloadRequest,
  { collection, record }: Target,
  action: Action,
) {
  req.context.isScheduled = true
  await req.payload.update({
    collection,
    id: record,
    data: { _status: action === 'publish' ? 'published' : 'draft' },
    // With this Payload does not validate the draft, whose faults must not keep a page on the site.
    unpublishAllLocales: action === 'unpublish',
    depth: 0,
    req,
  })
}

/** Why a save failed, for someone who does not have the form's red fields before them. */
export function reasonOf(error: unknown) {
  const invalid = (error as Partial<ValidationError>).data?.errors ?? []
  const reasons = invalid.map(
    ({ label, path, message }) => `${typeof label === 'string' ? label : path}: ${message}`,
  )
  return reasons.slice(0, 5).join(' ') || answerFor(error).message
}
