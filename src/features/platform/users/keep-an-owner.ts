import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  PayloadRequest,
} from 'payload'
import { now } from '@/lib/base/clock'
import { invalidField, Refusal } from '@/lib/base/errors'
import { ownerAccounts } from '@/lib/cms/access'
import type { User } from '@/payload-types'
import { updateAccount } from './store'

const LAST_OWNER = 'This is the only owner. Make someone else an owner first.'

/** Whether another owner remains if this account stops being an owner. */
async function anotherOwnerStays(req: PayloadRequest, id: string) {
  // Payload's local API checks all accounts that match a `where` before it writes any, so remember
  // those already checked.
  const leaving = (req.context.leavingOwners ??= new Set()) as Set<string>
  const { docs } = await req.payload.find({
    collection: 'users',
    where: ownerAccounts,
    pagination: false,
    req,
  })
  if (!docs.some((owner) => owner.id === id)) return true
  const staying = docs.find((owner) => owner.id !== id && !leaving.has(owner.id))
  if (!staying) return false
  leaving.add(id)
  // This write makes another request that removes that owner collide with ours.
  await updateAccount(req, staying, { updatedAt: now() })
  return true
}

export const keepOwnerRole: CollectionBeforeChangeHook<User> = async ({
  data,
  originalDoc,
  req,
}) => {
  const demoted = originalDoc?.role === 'owner' && data.role && data.role !== 'owner'
  if (demoted && !(await anotherOwnerStays(req, originalDoc.id)))
    throw invalidField('role', LAST_OWNER)
  return data
}

export const keepOwnerAccount: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (!(await anotherOwnerStays(req, String(id)))) throw new Refusal(409, LAST_OWNER)
}
