import type { Access, CollectionConfig } from 'payload'
import { keepOwnerAccount, keepOwnerRole } from '@/features/users/keep-an-owner'
import { guardPasswordReset, queuePasswordMail } from '@/features/users/password-mail'
import { requireLongPassword } from '@/features/users/password-rules'
import { secondFactorField } from '@/features/users/secret-fields'
import { lookUpHashedToken } from '@/features/users/reset-token'
import { collectionAccess, editors, hiddenBelow, owners } from '@/lib/access'
import { endpoint } from '@/lib/endpoint'
import { env } from '@/lib/env'
import { Refusal } from '@/lib/errors'

const ownersOrSelf: Access = ({ req }) =>
  owners({ req }) || (req.user ? { id: { equals: req.user.id } } : false)

const closedRoute = (path: string) =>
  endpoint({
    method: 'post',
    path,
    allow: 'anyone',
    handle: () => Promise.reject(new Refusal(403, 'Accounts are made by the owner.')),
  })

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
    // Payload's own interval writes the user outside the transaction, which then always conflicts.
    forgotPassword: { generateEmailHTML: queuePasswordMail, minRequestInterval: 0 },
    maxLoginAttempts: 10,
    cookies: { sameSite: 'Lax', secure: env().SITE_URL.startsWith('https:') },
  },
  disableDuplicate: true,
  admin: {
    group: 'Settings',
    hidden: hiddenBelow('owner'),
    description: 'The people who can sign in.',
    useAsTitle: 'email',
    defaultColumns: ['email', 'name', 'role'],
    listSearchableFields: ['email', 'name'],
  },
  hooks: {
    beforeOperation: [requireLongPassword, guardPasswordReset, lookUpHashedToken],
    beforeChange: [keepOwnerRole],
    beforeDelete: [keepOwnerAccount],
  },
  // Otherwise the first visitor could make an account. Addresses are not verified here.
  endpoints: ['/first-register', '/verify/:id'].map(closedRoute),
  fields: [
    { name: 'name', type: 'text' },
    {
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
    },
    secondFactorField,
  ],
}
