import type { PayloadRequest } from 'payload'
import { withdrawConsent } from '@/features/platform/consent/advertising-consent'
import { readUnsubscribe } from '@/features/platform/consent/links'
import { brokenLink, Refusal } from '@/lib/base/errors'
import { HONEYPOT } from '@/lib/base/honeypot'
import { endpoint, seeOther } from '@/lib/cms/endpoint'
import { isPlainFormPost } from '@/lib/cms/request-body'
import { inTransaction } from '@/lib/db/transaction'
import { confirm, unsubscribe } from './opt-in'
import { signupSchema } from './schema'
import { signUp } from './sign-up'

const tokenOf = (req: PayloadRequest) => req.searchParams.get('token') ?? ''
const backTo = (page: string, req: PayloadRequest) =>
  seeOther(`${page}?token=${encodeURIComponent(tokenOf(req))}`)

function addressOf(req: PayloadRequest) {
  const email = readUnsubscribe(req.payload, tokenOf(req))
  if (!email) throw brokenLink()
  return email
}

export const newsletterEndpoints = [
  endpoint({
    method: 'post',
    path: '/newsletter-signup',
    allow: 'anyone',
    limit: { name: 'signup-address', times: 20, minutes: 10 },
    body: signupSchema,
    handle: async (req, signup) => {
      if (!signup[HONEYPOT]) await signUp(req, signup)
      return isPlainFormPost(req)
        ? seeOther('/newsletter/check-your-inbox')
        : { success: true, message: 'Check your inbox to confirm' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/newsletter/confirm',
    allow: 'anyone',
    handle: async (req) => {
      const confirmed = await confirm(req, tokenOf(req))
      if (isPlainFormPost(req)) return backTo('/newsletter/confirm', req)
      if (!confirmed) throw new Refusal(400, 'This link no longer works. Please sign up again.')
      return { success: true }
    },
  }),
  // One-click unsubscribe (RFC 8058): a mailbox provider posts here, and must not be redirected.
  endpoint({
    method: 'post',
    path: '/unsubscribe',
    allow: 'anyone',
    handle: async (req) => {
      await unsubscribe(req, addressOf(req))
      return req.searchParams.has('from-page') ? backTo('/unsubscribe', req) : { success: true }
    },
  }),
  // Mail scanners fetch every link, so a GET only redirects to the page that asks for confirmation.
  endpoint({
    method: 'get',
    path: '/unsubscribe',
    allow: 'anyone',
    handle: async (req) => backTo('/unsubscribe', req),
  }),
  endpoint({
    method: 'post',
    path: '/unsubscribe/advertising',
    allow: 'anyone',
    handle: async (req) => {
      await inTransaction(req, () => withdrawConsent(req, addressOf(req)))
      return isPlainFormPost(req) ? backTo('/unsubscribe', req) : { success: true }
    },
  }),
]
