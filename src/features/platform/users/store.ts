import type { PayloadRequest, Where } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { modelOf, type Filter, type Stored, type Update } from '@/lib/db/model'
import { inSession, sessionOf } from '@/lib/db/transaction'
import type { User } from '@/payload-types'

/** A user as stored, with the secret fields. It must never be sent in a response. */
export type Account = User

export const findAccount = (req: PayloadRequest, where: Where) =>
  req.payload.db.findOne<Account>({ collection: 'users', where, req })

export async function ownAccount(req: PayloadRequest) {
  const account = req.user && (await findAccount(req, { id: { equals: req.user.id } }))
  if (!account) throw new Refusal(401, 'Sign in to do this.')
  return account
}

/** Applies `update` only if the account matches `condition`. Returns whether it matched. */
export async function updateAccount(
  req: PayloadRequest,
  { id }: Pick<Account, 'id'>,
  update: Update<'users'>,
  condition: Filter<'users'> = {},
) {
  const { matchedCount } = await modelOf(req.payload, 'users').updateOne(
    { _id: id, ...condition },
    update,
    { session: await sessionOf(req), timestamps: false },
  )
  return matchedCount === 1
}

/** For a restore, which decides on all accounts at once. Call it in a transaction. */
export async function replaceAllAccounts(req: PayloadRequest, accounts: Stored<'users'>[]) {
  const users = modelOf(req.payload, 'users').collection
  const options = { ...(await inSession(req)), ignoreUndefined: true }
  await users.deleteMany({}, options)
  if (accounts.length) await users.insertMany(accounts, options)
}
