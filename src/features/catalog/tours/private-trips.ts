// A private trip is the tour that an accepted quote made. It is one client's, and never public.
import type {
  CheckboxField,
  CollectionBeforeChangeHook,
  Field,
  PayloadRequest,
  Where,
} from 'payload'
import { Refusal } from '@/lib/base/errors'
import { nobody, staff, type collectionAccess } from '@/lib/cms/access'
import type { Tour } from '@/payload-types'

export const notPrivate: Where = { isPrivateTrip: { not_equals: true } }

export const privateTripField: CheckboxField = {
  name: 'isPrivateTrip',
  label: 'Private trip',
  type: 'checkbox',
  access: { create: nobody, update: nobody },
  hooks: { beforeDuplicate: [() => false] },
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
}

/** Hides a field that is about the public page, which a private trip does not have. */
export const unlessPrivateTrip = (field: Field) =>
  ({
    ...field,
    admin: { ...field.admin, condition: ({ isPrivateTrip }: Partial<Tour>) => !isPrivateTrip },
  }) as Field

export const keepPrivateTripPrivate: CollectionBeforeChangeHook<Tour> = ({
  data,
  operation,
  originalDoc,
}) => {
  if (operation !== 'update' || !originalDoc?.isPrivateTrip) return data
  if (data._status === 'published')
    throw new Refusal(
      409,
      'This is a client’s private trip, so it cannot be published. Your edits are saved as you type.',
    )
  return { ...data, isPrivateTrip: true }
}

type Access = ReturnType<typeof collectionAccess>

const orStaff =
  (rule: Access['read'], limit: Where) =>
  (caller: { req: Pick<PayloadRequest, 'user'> }): boolean | Where => {
    const allowed = rule(caller)
    return allowed === true && !staff(caller) ? limit : allowed
  }

/** Editors have nothing to do with clients. */
export const privateTripsForStaff = (access: Access): Access => ({
  ...access,
  read: orStaff(access.read, notPrivate),
  update: orStaff(access.update, notPrivate),
  delete: orStaff(access.delete, notPrivate),
  readVersions: orStaff(access.readVersions, { 'version.isPrivateTrip': { not_equals: true } }),
})
