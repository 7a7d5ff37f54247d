import type { PayloadRequest, Where } from 'payload'

/** From lowest to highest. Each role may do everything that the roles before it may. */
const roles = ['editor', 'staff', 'owner'] as const
export type Role = (typeof roles)[number]

type Caller = { req: Pick<PayloadRequest, 'user'> }

/** Steps that a user may have to complete before their role takes effect. */
export const FIRST_STEPS = {
  'change-password':
    'Choose a new password first, at /admin. The one that you have was printed in a log.',
  'add-second-factor': 'Set up a second factor first, at /admin. The owner requires one.',
}

type UserState = { role?: Role; mustFirst?: keyof typeof FIRST_STEPS | null }

/** The message for the step that this user must complete before doing anything else, if any. */
export const firstStepOf = (user: UserState | null | undefined) =>
  user?.mustFirst ? FIRST_STEPS[user.mustFirst] : undefined

export const hasRole = (user: unknown, minRole: Role): boolean => {
  const { role, mustFirst } = (user ?? {}) as UserState
  return role !== undefined && !mustFirst && roles.indexOf(role) >= roles.indexOf(minRole)
}

export const anyone = () => true
export const nobody = () => false
export const editors = ({ req }: Caller) => hasRole(req.user, 'editor')
export const staff = ({ req }: Caller) => hasRole(req.user, 'staff')
export const owners = ({ req }: Caller) => hasRole(req.user, 'owner')

export const ownerAccounts: Where = { role: { equals: 'owner' } }

export const published: Where = { _status: { equals: 'published' } }
export const editorsOrPublished = (caller: Caller) => editors(caller) || published

/** An unlisted record has its page, for whoever knows the address. Nothing may lead there. */
export const listed: Where = { ...published, unlisted: { not_equals: true } }
export const editorsOrListed = (caller: Caller) => editors(caller) || listed

type Rule = (caller: Caller) => boolean | Where

/** Names every operation, since Payload opens one that is left out to any signed-in user. */
export const collectionAccess = ({ read, write }: { read: Rule; write: Rule }) => ({
  read,
  create: write,
  update: write,
  delete: write,
  readVersions: write,
  unlock: write,
})

export const globalAccess = ({ read, write }: { read: Rule; write: Rule }) => ({
  read,
  update: write,
  readVersions: write,
})

/** For `admin.hidden`: closes a screen to those who cannot work with it. */
export const hiddenBelow =
  (minRole: Role) =>
  ({ user }: { user: unknown }) =>
    !hasRole(user, minRole)
