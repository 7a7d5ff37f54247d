import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  PayloadRequest,
} from 'payload'
import { invalidField, Refusal } from '@/lib/errors'
import type { User } from '@/payload-types'

const LAST_OWNER = 'This is the only owner. Make someone else an owner first.'

async function isLastOwner(req: PayloadRequest, id: string) {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { role: { equals: 'owner' } },
    limit: 2,
    req,
  })
  return docs.length === 1 && docs[0]?.id === id
}

export const keepOwnerRole: CollectionBeforeChangeHook<User> = async ({
  data,
  originalDoc,
  req,
}) => {
  const demoted = originalDoc?.role === 'owner' && data.role && data.role !== 'owner'
  if (demoted && (await isLastOwner(req, originalDoc.id))) throw invalidField('role', LAST_OWNER)
  return data
}

export const keepOwnerAccount: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (await isLastOwner(req, String(id))) throw new Refusal(409, LAST_OWNER)
}
