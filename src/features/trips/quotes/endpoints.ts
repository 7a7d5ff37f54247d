import type { PayloadRequest } from 'payload'
import type { z } from 'zod'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { SAMPLE_LINK } from '@/features/platform/mail/templates/parts'
import { writeMail } from '@/features/platform/mail/write-mail'
import { Refusal } from '@/lib/base/errors'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import type { Quote } from '@/payload-types'
import { askForChanges, markAnswered } from './ask-for-changes'
import { discardDraft, withdrawQuote } from './end-quote'
import { quoteOfLink } from './links'
import { beginAccepting, payByTransfer, payWith } from './pay-quote'
import { reviseQuote, saveDraft, startQuote } from './save-draft'
import { acceptanceSchema, changesSchema, draftSchema, sendingSchema } from './schema'
import { copyQuoteLink, mailQuoteAgain, quoteMail, sendQuote } from './send-quote'
import { startingPoint } from './starting-point'

/** A draft as it was stored, with its mail as the client would get it. */
export type SavedDraft = Pick<Quote, 'id' | 'version' | 'revision' | 'email'> & { mailHtml: string }

const draftEndpoint = (name: string, save: typeof saveDraft) =>
  endpoint({
    method: 'post',
    path: `/:id/${name}`,
    allow: 'staff',
    body: draftSchema,
    handle: async (req, draft): Promise<SavedDraft> => {
      const quote = await save(req, req.routeParams?.id, draft)
      const { html } = await writeMail(req, ...quoteMail(quote, SAMPLE_LINK))
      const { id, version, revision, email } = quote
      return { id, version, revision, email, mailHtml: html }
    },
  })

/** On the inquiries. */
export const startQuoteEndpoint = draftEndpoint('quote', startQuote)

export const quoteStaffEndpoints = [
  endpoint({
    method: 'get',
    path: '/from-tour/:id',
    allow: 'staff',
    handle: (req) => startingPoint(req, req.routeParams?.id),
  }),
  draftEndpoint('save', saveDraft),
  draftEndpoint('revise', reviseQuote),
  endpoint({
    method: 'post',
    path: '/:id/send',
    allow: 'staff',
    body: sendingSchema,
    handle: async (req, { revision }) => ({
      id: (await sendQuote(req, req.routeParams?.id, revision)).id,
      message: isMailSetUp()
        ? 'The quote is on its way.'
        : 'The quote is ready, but mail is not set up. Copy its link, and send that yourself.',
    }),
  }),
  endpoint({
    method: 'post',
    path: '/:id/copy-link',
    allow: 'staff',
    handle: async (req) => ({ link: await copyQuoteLink(req, req.routeParams?.id) }),
  }),
  recordAction('send-again', mailQuoteAgain, 'The quote is on its way again.'),
  recordAction('withdraw', withdrawQuote, 'The quote is withdrawn.'),
  recordAction('discard', discardDraft, 'The draft is deleted.'),
  recordAction('mark-answered', markAnswered, 'Marked as answered.'),
]

const byLink = <Body>(
  name: string,
  body: z.ZodType<Body>,
  handle: (req: PayloadRequest, quote: Quote, body: Body) => Promise<unknown>,
) =>
  endpoint({
    method: 'post',
    path: `/my-quote/${name}`,
    allow: 'anyone',
    limit: { name: 'quote-address', times: 60, minutes: 10 },
    body,
    handle: async (req, input) => {
      const quote = await quoteOfLink(req, req.searchParams.get('token'))
      if (!quote) throw new Refusal(404, 'This link does not work. Please write to us.')
      return handle(req, quote, input)
    },
  })

export const quoteEndpoints = [
  byLink('accept', acceptanceSchema, beginAccepting),
  byLink('pay/stripe', acceptanceSchema, payWith('stripe')),
  byLink('pay/paypal', acceptanceSchema, payWith('paypal')),
  byLink('pay/transfer', acceptanceSchema, payByTransfer),
  byLink('changes', changesSchema, async (req, { id }, { message }) => {
    await askForChanges(req, id, message)
    return { success: true, message: 'We have your message.' }
  }),
]
