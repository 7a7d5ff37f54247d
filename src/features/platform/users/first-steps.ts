import type { CollectionBeforeReadHook, GlobalBeforeChangeHook, PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { invalidField } from '@/lib/base/errors'
import { isPublicSite } from '@/lib/base/origins'
import { env } from '@/lib/env'
import type { Account } from './store'

export async function isSecondFactorRequired({ payload }: Pick<PayloadRequest, 'payload'>) {
  const settings = await payload.db.findGlobal<{ requireSecondFactor?: boolean }>({
    slug: 'sign-in-settings',
  })
  return Boolean(settings?.requireSecondFactor)
}

async function stepDue(req: PayloadRequest, account: Account): Promise<Account['mustFirst']> {
  if (account.passwordWasPrinted && isPublicSite(env().SITE_URL)) return 'change-password'
  if (!account.secondFactor?.key && (await isSecondFactorRequired(req))) return 'add-second-factor'
  return null
}

/**
 * Payload reads the user on each request, so `mustFirst` also applies to sessions that are already
 * open. While it is set, `hasRole` grants nothing.
 */
export const addSignInState: CollectionBeforeReadHook<Account> = async ({ doc, req }) => ({
  ...doc,
  hasSecondFactor: Boolean(doc.secondFactor?.key),
  mustFirst: await stepDue(req, doc),
})

/**
 * Version 0.1.0 printed a password of 20 hexadecimal digits without recording that it did, so such
 * a password is recognised by its format.
 */
export const wasPrinted = (account: Account, password: string) =>
  account.passwordWasPrinted ??
  (account.role === 'owner' && /^[0-9a-f]{20}$/.test(password) && password !== env().OWNER_PASSWORD)

export const guardRequirement: GlobalBeforeChangeHook = async ({ data, originalDoc, req }) => {
  const required = Boolean(data.requireSecondFactor)
  if (required === Boolean(originalDoc?.requireSecondFactor)) return data
  if (required && req.user && !req.user.hasSecondFactor)
    throw invalidField('requireSecondFactor', 'Set up your own second factor first.')
  await audit(req, {
    action: 'account',
    summary: required ? 'A second factor is now required' : 'A second factor is no longer required',
  })
  return data
}
