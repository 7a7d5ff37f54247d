import type { Access, CollectionConfig } from 'payload'
import { revokeCalendarWithRole } from '@/features/platform/users/calendar-key'
import {
  auditChanges,
  forgetWrongGuesses,
  guardCredentials,
} from '@/features/platform/users/change-account'
import { userEndpoints } from '@/features/platform/users/endpoints'
import { addSignInState } from '@/features/platform/users/first-steps'
import { keepOwnerAccount, keepOwnerRole } from '@/features/platform/users/keep-an-owner'
import { secretFields } from '@/features/platform/users/secret-fields'
import { refreshOpenSessionsOnly, refuseLocalSignIn } from '@/features/platform/users/sessions'
import { collectionAccess, editors, FIRST_STEPS, hiddenBelow, owners } from '@/lib/cms/access'
import { emailField } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { env } from '@/lib/env'

const ownersOrSelf: Access = ({ req }) =>
  owners({ req }) || (req.user ? { id: { equals: req.user.id } } : false)

export const Users: CollectionConfig = {
  slug: 'users',
  access: {
    ...collectionAccess({ read: owners, write: owners }),
    read: ownersOrSelf,
    update: ownersOrSelf,
    admin: editors,
  },
  auth: {
    tokenExpiration: 8 * 60 * 60,
    // Payload's account lockout would let any stranger lock the owner out. See guess-limits.ts.
    maxLoginAttempts: 0,
    forgotPassword: { minRequestInterval: 0 },
    cookies: { sameSite: 'Lax', secure: env().SITE_URL.startsWith('https:') },
  },
  disableDuplicate: true,
  admin: {
    hidden: hiddenBelow('owner'),
    description: 'The people who can sign in.',
    useAsTitle: 'email',
    defaultColumns: ['email', 'name', 'role'],
    listSearchableFields: ['email', 'name'],
  },
  forceSelect: { secondFactor: { key: true }, passwordWasPrinted: true },
  hooks: {
    beforeOperation: [refreshOpenSessionsOnly],
    beforeLogin: [refuseLocalSignIn],
    beforeRead: [addSignInState],
    beforeChange: [guardCredentials, keepOwnerRole],
    afterChange: [auditChanges, revokeCalendarWithRole],
    beforeDelete: [keepOwnerAccount],
    afterOperation: [forgetWrongGuesses],
  },
  endpoints: userEndpoints,
  fields: [
    emailField({ required: true }),
    {
      name: 'currentPassword',
      type: 'text',
      virtual: true,
      admin: {
        readOnly: false,
        disableListColumn: true,
        disableBulkEdit: true,
        components: { Field: '/admin-views/accounts/current-password#CurrentPassword' },
      },
    },
    personal({ name: 'name', type: 'text' }),
    notPersonal({
      name: 'role',
      type: 'select',
      required: true,
      defaultValue: 'editor',
      access: { create: owners, update: owners },
      options: [
        { value: 'editor', label: 'Editor' },
        { value: 'staff', label: 'Staff' },
        { value: 'owner', label: 'Owner' },
      ],
      admin: {
        description:
          'Editors change tours, photos and pages. Staff also see departures and people’s details. Owners also manage users, policies and settings.',
      },
    }),
    {
      name: 'hasSecondFactor',
      label: 'Second factor',
      type: 'checkbox',
      virtual: true,
      admin: {
        disableBulkEdit: true,
        components: { Field: '/admin-views/accounts/notices#SecondFactorStatus' },
      },
    },
    {
      name: 'mustFirst',
      type: 'select',
      options: Object.keys(FIRST_STEPS),
      virtual: true,
      admin: { disabled: true },
    },
    ...secretFields,
  ],
}
