import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { now } from '@/lib/base/clock'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { inTransaction } from '@/lib/db/transaction'
import type { Review } from '@/payload-types'
import { openWithholding, statusOf } from './rules'
import type { AnswerInput } from './schema'

/** All that can change once a review is written. */
type Changes = Partial<
  Pick<Review, 'isPermitted' | 'permissionAt' | 'answer' | 'withholdings' | 'isUnread'>
>

/** `decide` returns nothing if there is nothing to change. `deed` goes into the audit log. */
export const changeReview = (
  req: PayloadRequest,
  id: unknown,
  decide: (review: Review) => Changes | undefined,
  deed?: string,
) =>
  inTransaction(req, async () => {
    const review = await findOrRefuse(req, 'reviews', id)
    if (!review.status) throw new Refusal(409, 'This review has been erased.')
    const changes = decide(review)
    if (!changes) return
    const data = { ...changes, status: statusOf({ ...review, ...changes }) }
    await req.payload.update({ collection: 'reviews', id: review.id, data, depth: 0, req })
    if (deed) await audit(req, { action: 'review', summary: deed, record: review.id })
  })

export const answerReview = (req: PayloadRequest, id: unknown, { answer, replaces }: AnswerInput) =>
  changeReview(
    req,
    id,
    (review) => {
      const stored = review.answer ?? ''
      if (answer === stored) return undefined
      if (replaces !== undefined && replaces !== stored)
        throw fieldRefusal('answer', 'A colleague has just changed the answer. Read it first.', 409)
      return { answer: answer || null, isUnread: false }
    },
    answer ? 'A review answered' : 'The answer to a review removed',
  )

/** Every reason stays on the review, also after it is shown again. */
export const withholdReview = (req: PayloadRequest, id: unknown, reason: string) =>
  changeReview(
    req,
    id,
    (review) => {
      const open = openWithholding(review)
      if (open?.reason === reason) return undefined
      if (open) throw fieldRefusal('reason', 'It is already withheld, for another reason.', 409)
      const withholding = { reason, by: req.user?.email, at: now().toISOString() }
      return { withholdings: [...(review.withholdings ?? []), withholding], isUnread: false }
    },
    'A review withheld',
  )

export const stopWithholding = (req: PayloadRequest, id: unknown) =>
  changeReview(
    req,
    id,
    (review) =>
      openWithholding(review) && {
        withholdings: review.withholdings?.map((each) => ({
          ...each,
          liftedAt: each.liftedAt ?? now().toISOString(),
        })),
      },
    'A review no longer withheld',
  )

export const markAsRead = (req: PayloadRequest, id: unknown) =>
  changeReview(req, id, ({ isUnread }) => (isUnread ? { isUnread: false } : undefined))
