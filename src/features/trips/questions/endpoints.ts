import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { uploadAnswer } from './answer-files'
import { saveAnswers } from './save-answers'
import { answersSchema, whose } from './schema'

/** For staff, under `/api/bookings`. */
export const answerEndpoints = [
  endpoint({
    method: 'post',
    path: '/:id/answers',
    allow: 'staff',
    body: answersSchema.extend({ ...whose, shown: answersSchema.shape.shown.default({}) }),
    handle: async (req, sent) => {
      const { id } = await findOrRefuse(req, 'bookings', req.routeParams?.id)
      await saveAnswers(req, { bookingId: id, travellerId: sent.travellerId, byStaff: true }, sent)
      return { success: true, message: 'The answers are saved.' }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/answer-file',
    allow: 'staff',
    handle: async (req) => {
      const { id } = await findOrRefuse(req, 'bookings', req.routeParams?.id)
      return uploadAnswer(req, { bookingId: id, byStaff: true })
    },
  }),
]
