import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { CollectionAfterChangeHook, PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/base/keyed-hash'
import { hasRole } from '@/lib/cms/access'
import { isId } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import { auditAccount } from './change-account'
import { findAccount, updateAccount, type Account } from './store'

/** It also takes the site's secret, so a copy of the database does not give the address away. */
export const calendarToken = (req: PayloadRequest, { id, calendarKey }: Account) =>
  calendarKey ? `${id}-${keyedHash(req.payload, 'calendar', `${id} ${calendarKey}`)}` : undefined

/** Any earlier address of the account stops working. */
export const makeCalendarKey = (req: PayloadRequest, account: Account) =>
  inTransaction(req, async () => {
    await updateAccount(req, account, { calendarKey: randomBytes(32).toString('base64url') })
    await auditAccount(req, account, 'calendar address made')
  })

export const revokeCalendarKey = (req: PayloadRequest, account: Account) =>
  inTransaction(req, async () => {
    const hasOne = { calendarKey: { $type: 'string' } } as const
    if (await updateAccount(req, account, { $unset: { calendarKey: 1 } }, hasOne))
      await auditAccount(req, account, 'calendar address revoked')
  })

/** Removed, and not just refused, so that getting the role back does not revive the address. */
export const revokeCalendarWithRole: CollectionAfterChangeHook<Account> = async ({ doc, req }) => {
  const account = await findAccount(req, { id: { equals: doc.id } })
  if (account?.calendarKey && !hasRole({ role: account.role }, 'staff'))
    await revokeCalendarKey(req, account)
}

/** Whether the token is the present one of an account that may act as staff now. */
export async function isCalendarToken(req: PayloadRequest, token: string) {
  const [id] = token.split('-')
  const account = isId(id) && (await findAccount(req, { id: { equals: id } }))
  const expected = Buffer.from((account && calendarToken(req, account)) || '')
  const given = Buffer.from(token)
  if (!account || expected.length !== given.length || !timingSafeEqual(expected, given))
    return false
  return hasRole(await req.payload.findByID({ collection: 'users', id: account.id, req }), 'staff')
}
