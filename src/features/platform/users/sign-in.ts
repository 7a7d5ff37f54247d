import { AuthenticationError, type PayloadRequest } from 'payload'
import { requireCode } from './check-code'
import { isPasswordOf } from './check-password'
import { wasPrinted } from './first-steps'
import { limitSignInAttempt } from './guess-limits'
import type { SignIn } from './schema'
import { openSession } from './sessions'
import { findAccount } from './store'

export async function signIn(req: PayloadRequest, { email, password, code }: SignIn) {
  const account = await findAccount(req, { email: { equals: email } })
  const isRight = await limitSignInAttempt(req, email, account, () =>
    isPasswordOf(account, password),
  )
  if (!account || !isRight) throw new AuthenticationError(req.t)
  await requireCode(req, account, code)
  const passwordWasPrinted = wasPrinted(account, password)
  return openSession(req, { ...account, passwordWasPrinted }, req.t('authentication:passed'))
}
