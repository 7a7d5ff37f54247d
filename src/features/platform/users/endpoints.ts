import { addDataAndFileToRequest, type Endpoint, type PayloadRequest } from 'payload'
import type { z } from 'zod'
import { Refusal } from '@/lib/base/errors'
import { hasRole } from '@/lib/cms/access'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { confirmPassword } from './check-password'
import { resetPassword, sendPasswordLink } from './password-link'
import { confirmSchema, forgotSchema, resetSchema, setUpSchema, signInSchema } from './schema'
import { clearSecondFactor, finishSetUp, renewRecoveryCodes, startSetUp } from './second-factor'
import { signIn } from './sign-in'

/** Replaces one of Payload's routes, keeping its body formats and its error format. */
const replacementRoute = <Body>(
  path: string,
  schema: z.ZodType<Body>,
  handle: (req: PayloadRequest, body: Body) => Promise<Response>,
): Endpoint => ({
  method: 'post',
  path,
  handler: async (req) => {
    const headers = (req.responseHeaders ??= new Headers())
    headers.set('Cache-Control', 'no-store')
    try {
      await addDataAndFileToRequest(req)
      return await handle(req, parseInput(schema, req.data ?? {}))
    } catch (error) {
      const retryAfter = (error as Partial<Refusal>).details?.retryAfterSeconds
      if (retryAfter) headers.set('Retry-After', String(retryAfter))
      throw error
    }
  },
})

const disabledRoute = (path: string) =>
  endpoint({
    method: 'post',
    path,
    allow: 'anyone',
    handle: () => Promise.reject(new Refusal(403, 'Accounts are made by the owner.')),
  })

export const userEndpoints = [
  replacementRoute('/login', signInSchema, signIn),
  replacementRoute('/reset-password', resetSchema, resetPassword),
  replacementRoute('/forgot-password', forgotSchema, async (req, { email }) => {
    await sendPasswordLink(req, email)
    return Response.json({ message: req.t('general:success') })
  }),
  // `/first-register` would let the first visitor create an account. `/verify` is unused, because
  // accounts' addresses are not verified.
  disabledRoute('/first-register'),
  disabledRoute('/verify/:id'),
  endpoint({
    method: 'post',
    path: '/second-factor/start',
    allow: 'signed-in',
    body: confirmSchema,
    handle: (req, { currentPassword }) => startSetUp(req, currentPassword),
  }),
  endpoint({
    method: 'post',
    path: '/second-factor/finish',
    allow: 'signed-in',
    body: setUpSchema,
    handle: (req, { setUp, code }) => finishSetUp(req, setUp, code),
  }),
  endpoint({
    method: 'post',
    path: '/second-factor/recovery-codes',
    allow: 'editor',
    body: confirmSchema,
    handle: (req, { currentPassword }) => renewRecoveryCodes(req, currentPassword),
  }),
  endpoint({
    method: 'post',
    path: '/:id/clear-second-factor',
    allow: 'editor',
    body: confirmSchema,
    handle: async (req, { currentPassword }) => {
      const id = req.routeParams?.id
      if (id !== req.user?.id && !hasRole(req.user, 'owner'))
        throw new Refusal(403, 'Only an owner can clear someone else’s second factor.')
      await confirmPassword(req, currentPassword)
      await clearSecondFactor(req, await findOrRefuse(req, 'users', id))
      return { message: 'The second factor is off.' }
    },
  }),
]
