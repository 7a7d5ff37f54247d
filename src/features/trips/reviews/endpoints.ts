import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { answerReview, markAsRead, stopWithholding, withholdReview } from './change-review'
import { answerSchema, permissionSchema, reviewSchema, withholdSchema } from './schema'
import { setPermission, writeReview } from './write-review'

const byLink = {
  method: 'post',
  allow: 'anyone',
  limit: { name: 'my-review-address', times: 30, minutes: 10 },
} as const

/** The token of the mailed link decides. */
export const authorEndpoints = [
  endpoint({
    ...byLink,
    path: '/my-review',
    body: reviewSchema,
    handle: async (req, input) => {
      await writeReview(req, req.searchParams.get('token'), input)
      return { success: true }
    },
  }),
  endpoint({
    ...byLink,
    path: '/my-review/permission',
    body: permissionSchema,
    handle: async (req, { permission }) => {
      await setPermission(req, req.searchParams.get('token'), permission)
      return { success: true }
    },
  }),
]

export const reviewEndpoints = [
  endpoint({
    method: 'post',
    path: '/:id/answer',
    allow: 'staff',
    body: answerSchema,
    handle: async (req, input) => {
      await answerReview(req, req.routeParams?.id, input)
      return {
        success: true,
        message: input.answer ? 'Your answer is saved.' : 'It has no answer now.',
      }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/withhold',
    allow: 'staff',
    body: withholdSchema,
    handle: async (req, { reason }) => {
      await withholdReview(req, req.routeParams?.id, reason)
      return { success: true, message: 'The review is withheld.' }
    },
  }),
  recordAction('stop-withholding', stopWithholding, 'The review is no longer withheld.'),
  recordAction('mark-read', markAsRead, 'Marked as read.'),
]
