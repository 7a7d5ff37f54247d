import type { CollectionAfterDeleteHook, CollectionSlug, PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'

/** For the entries that code looks for later. It must never go by `summary`, whose wording may change. */
export type AuditCode =
  `${CollectionSlug}-deleted` | 'second-factor-cleared' | 'further-address-erased'

type Entry = {
  action: string
  code?: AuditCode
  /** What was acted on, in words that name no visitor: the log outlives an erasure. */
  summary: string
  /** The id of the record concerned. */
  record?: string
  /** The address of the person concerned. Only a keyed hash of it is kept. */
  person?: string | null
}

export const personKey = (req: PayloadRequest, email: string) =>
  keyedHash(req.payload, 'audit', email)

/**
 * Records who did what. Inside a transaction, the entry is committed or rolled back with the
 * action.
 */
export async function audit(req: PayloadRequest, { person, ...entry }: Entry) {
  await req.payload.create({
    collection: 'audit-log',
    data: {
      ...entry,
      actor: req.user?.email ?? 'system',
      person: person ? personKey(req, person) : undefined,
    },
    req,
  })
}

export const auditDeletion: CollectionAfterDeleteHook = async ({ collection, doc, req }) => {
  const { slug, labels, custom, admin } = collection
  const name = custom?.shownOnSite ? ` “${doc[admin.useAsTitle ?? 'id'] ?? 'Untitled'}”` : ''
  await audit(req, {
    action: 'delete',
    code: `${slug}-deleted`,
    summary: `${typeof labels.singular === 'string' ? labels.singular : slug}${name}`,
    record: doc.id,
    person: doc.email,
  })
}
