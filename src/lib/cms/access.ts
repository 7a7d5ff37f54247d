import type { PayloadRequest, Where } from 'payload'

/** In order of trust: each role may do all that the ones before it may. */
const roles = ['editor', 'staff', 'owner'] as const
export type Role = (typeof roles)[number]

type Caller = { req: Pick<PayloadRequest, 'user'> }

/** What a user may have to do before their role counts. */
export const FIRST_STEPS = {
  'change-password':
    'Choose a new password first, at /admin. The one that you have was printed in a log.',
  'add-second-factor': 'Set up a second factor first, at /admin. The owner requires one.',
}

type Standing = { role?: Role; mustFirst?: keyof typeof FIRST_STEPS | null }

/** Why this user is refused everything, if they are. */
export const firstStepOf = (user: Standing | null | undefined) =>
  user?.mustFirst ? FIRST_STEPS[user.mustFirst] : undefined

export const hasRole = (user: unknown, least: Role): boolean => {
  const { role, mustFirst } = (user ?? {}) as Standing
  return role !== undefined && !mustFirst && roles.indexOf(role) >= roles.indexOf(least)
}

export const anyone = () => true
export const nobody = () => false
export const editors = ({ req }: Caller) => hasRole(req.user, 'editor')
export const staff = ({ req }: Caller) => hasRole(req.user, 'staff')
export const owners = ({ req }: Caller) => hasRole(req.user, 'owner')

export const ownerAccounts: Where = { role: { equals: 'owner' } }

export const published: Where = { _status: { equals: 'published' } }
export const editorsOrPublished = (caller: Caller) => editors(caller) || published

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

/** For `admin.hidden`: keeps an entry out of the navigation of those who cannot work with it. */
export const hiddenBelow =
  (least: Role) =>
  ({ user }: { user: unknown }) =>
    !hasRole(user, least)
