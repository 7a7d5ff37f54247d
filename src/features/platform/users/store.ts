import type { UpdateQuery } from 'mongoose'
import type { PayloadRequest, Where } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import type { User } from '@/payload-types'

/** A user as stored, with the secret fields. It never goes into an answer. */
export type Account = User

export const findAccount = (req: PayloadRequest, where: Where) =>
  req.payload.db.findOne<Account>({ collection: 'users', where, req })

export async function ownAccount(req: PayloadRequest) {
  const account = req.user && (await findAccount(req, { id: { equals: req.user.id } }))
  if (!account) throw new Refusal(401, 'Sign in to do this.')
  return account
}

/** Writes only what `update` names, and only while `condition` holds. Says whether it did. */
export async function updateAccount(
  req: PayloadRequest,
  { id }: Pick<Account, 'id'>,
  update: UpdateQuery<Record<string, unknown>>,
  condition: object = {},
) {
  const { matchedCount } = await modelOf(req.payload, 'users').updateOne(
    { _id: id, ...condition },
    update,
    { session: await sessionOf(req), timestamps: false },
  )
  return matchedCount === 1
}
