import { z } from 'zod'
import { resendMessage } from '@/features/platform/mail/resend-message'
import { endpoint, recordAction } from '@/lib/cms/endpoint'
import { previewResendAll, resendAll } from './resend-all'
import { isUnwanted } from './why-stale'

const cause = z.string('The cause must be the id of a record.').max(100).optional()
const FROM_PREVIEW = 'Send back what the preview gave as `shown`.'

export const resendEndpoints = [
  recordAction(
    'resend',
    (req, id) => resendMessage(req, id, isUnwanted),
    'The message is on its way.',
  ),
  endpoint({
    method: 'post',
    path: '/resend-all/preview',
    allow: 'staff',
    body: z.object({ cause }),
    handle: (req, { cause }) => previewResendAll(req, cause),
  }),
  endpoint({
    method: 'post',
    path: '/resend-all',
    allow: 'staff',
    body: z.object({ cause, asOf: z.iso.datetime(FROM_PREVIEW), digest: z.string(FROM_PREVIEW) }),
    handle: resendAll,
  }),
]
