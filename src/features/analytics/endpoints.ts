import { endpoint } from '@/lib/cms/endpoint'
import { recordVisit } from './record-visit'
import { captureSchema, reportSchema } from './schema'
import { captureEmail } from './tie-visit'

// Neither response reveals whether anything was stored.
export const analyticsEndpoints = [
  endpoint({
    method: 'post',
    path: '/analytics/track',
    allow: 'anyone',
    body: reportSchema,
    handle: async (req, report) => {
      await recordVisit(req, report)
      return { success: true }
    },
  }),
  endpoint({
    method: 'post',
    path: '/analytics/capture-email',
    allow: 'anyone',
    limit: { name: 'capture-email', times: 20, minutes: 10 },
    body: captureSchema,
    handle: async (req, capture) => {
      await captureEmail(req, capture)
      return { success: true }
    },
  }),
]
