import { randomUUID } from 'node:crypto'
import {
  AuthenticationError,
  jwtSign,
  type CollectionBeforeLoginHook,
  type CollectionBeforeOperationHook,
  type PayloadRequest,
} from 'payload'
import { generatePayloadCookie } from 'payload/shared'
import { Refusal } from '@/lib/base/errors'
import { firstStepOf } from '@/lib/cms/access'
import { knownBrowserCookie, withThisAddress } from './guess-limits'
import { ownAccount, updateAccount, type Account } from './store'

const sessionIdOf = ({ user }: PayloadRequest) => (user as { _sid?: string } | null)?._sid

/** For `$pull`: every session but the one that made this request. */
export const otherSessions = (req: PayloadRequest) => ({
  sessions: { id: { $ne: sessionIdOf(req) ?? '' } },
})

/**
 * Opens a session for an authenticated account, and responds as Payload does. Payload's own sign-in
 * writes the whole user back, which would undo a concurrent sign-in or edit.
 */
export async function openSession(req: PayloadRequest, account: Account, message: string) {
  const { payload } = req
  const { id, email, hash, passwordWasPrinted } = account
  const { auth } = payload.collections.users.config
  const { tokenExpiration } = auth
  const sid = randomUUID()
  const fieldsToSign = { id, collection: 'users', email, sid }
  const { exp, token } = await jwtSign({ fieldsToSign, secret: payload.secret, tokenExpiration })

  const createdAt = new Date()
  const opened = await updateAccount(
    req,
    account,
    {
      $push: { sessions: { id: sid, createdAt, expiresAt: new Date(exp * 1000) } },
      $set: { knownAddresses: withThisAddress(req, account), passwordWasPrinted },
    },
    // Fail if the password or the second factor has changed since they were checked.
    { hash, 'secondFactor.key': account.secondFactor?.key ?? null },
  )
  if (!opened) throw new AuthenticationError(req.t)
  await updateAccount(req, account, { $pull: { sessions: { expiresAt: { $lt: createdAt } } } })

  const user = await payload.findByID({
    collection: 'users',
    id,
    user: account,
    overrideAccess: false,
  })
  const { cookiePrefix } = payload.config
  const cookies = [
    generatePayloadCookie({ collectionAuthConfig: auth, cookiePrefix, token }),
    knownBrowserCookie(req, account),
  ]
  return Response.json(
    { message: firstStepOf(user) ?? message, exp, token, user },
    { headers: cookies.map((cookie): [string, string] => ['Set-Cookie', cookie]) },
  )
}

/** Answers 401 for a session that ended after the request began, where Payload would throw. */
export const refreshOpenSessionsOnly: CollectionBeforeOperationHook = async ({
  operation,
  req,
}) => {
  if (operation !== 'refresh' || !req.user) return
  const { sessions } = await ownAccount(req)
  if (!sessions?.some(({ id }) => id === sessionIdOf(req)))
    throw new Refusal(401, 'This session has ended. Sign in again.')
}

/** Code that signs a user in through Payload's Local API would skip the second factor. */
export const refuseLocalSignIn: CollectionBeforeLoginHook<Account> = ({ user }) => {
  if (user.secondFactor?.key)
    throw new Refusal(401, 'This account signs in at /api/users/login, with a code.')
}
