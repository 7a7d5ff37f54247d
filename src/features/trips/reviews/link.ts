import type { CollectionAfterReadHook, PayloadRequest } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { keyedHash } from '@/lib/base/keyed-hash'
import { seal, unseal } from '@/lib/base/seal'
import type { Booking, Message } from '@/payload-types'
import { reviewOfBooking } from './queries'

export const authorKey = (req: PayloadRequest, email: string) =>
  keyedHash(req.payload, 'review author', email)

/** Not the booking's private link, which staff can copy. */
export const reviewLink = (req: PayloadRequest, { id, email }: Booking) =>
  siteLink(`/review?token=${seal(req.payload, 'review', [id, email])}`)

/**
 * The booking of a link, with its review once that is written. The author keeps their way to the
 * review whatever happens to the booking's address, so that they can always withdraw it.
 */
export async function openReviewLink(req: PayloadRequest, token: unknown) {
  const [id, email] = unseal<[string, string]>(req.payload, 'review', token) ?? []
  if (!id || !email) return undefined
  const find = { collection: 'bookings', id, depth: 0, disableErrors: true, req } as const
  const booking = await req.payload.findByID(find)
  if (!booking) return undefined
  const review = await reviewOfBooking(req, id)
  const isTheirs = review ? review.authorKey === authorKey(req, email) : booking.email === email
  return isTheirs ? { booking, review, email } : undefined
}

const withoutLink = (body: string) => body.replace(/(\/review\?token=)[\w-]+/g, '$1hidden')

/** Someone who tries the site without a mail server can read its mail only under Outgoing mail. */
const isTrialWithoutMail = ({ status }: Message) => status === 'held' && siteMode() !== 'live'

/** Otherwise staff could read the link under Outgoing mail, and write or withdraw the review. */
export const hideReviewLink: CollectionAfterReadHook<Message> = ({ doc, req }) =>
  req.user && !isTrialWithoutMail(doc)
    ? { ...doc, text: doc.text && withoutLink(doc.text), html: doc.html && withoutLink(doc.html) }
    : doc
