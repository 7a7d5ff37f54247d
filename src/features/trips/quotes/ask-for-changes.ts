import type { PayloadRequest } from 'payload'
import { notifyStaff } from '@/features/platform/mail/queue-mail'
import { now } from '@/lib/base/clock'
import { Refusal } from '@/lib/base/errors'
import { idOf } from '@/lib/cms/relation'
import { changeQuote, withQuote } from './change-quote'
import { situationOf } from './queries'
import { WHY_CLOSED } from './wording'

const MAX_REQUESTS = 20

/** The quote can still be accepted afterwards. The same message twice in a row counts once. */
export const askForChanges = (req: PayloadRequest, id: string, message: string) =>
  withQuote(req, id, async (quote) => {
    const { state } = await situationOf(req, quote)
    if (state !== 'sent' && state !== 'expired')
      throw new Refusal(409, `${WHY_CLOSED[state]} Please reply to our mail instead.`)
    const earlier = quote.changeRequests ?? []
    if (quote.needsAnswer && earlier.at(-1)?.message === message) return
    if (earlier.length >= MAX_REQUESTS)
      throw new Refusal(429, 'This quote cannot take more messages. Please reply to our mail.')
    const changeRequests = [...earlier, { at: now().toISOString(), message }]
    await changeQuote(req, quote, { changeRequests, needsAnswer: true })
    const { name, email, title, version, mode } = quote
    await notifyStaff(
      req,
      { replyTo: email, about: email, cause: idOf(quote.inquiry) },
      'quoteChangesAsked',
      { id, name, title, version, message, mode },
    )
  })

export const markAnswered = (req: PayloadRequest, id: unknown) =>
  withQuote(req, id, (quote) => changeQuote(req, quote, { needsAnswer: false }))
