import { z } from 'zod'
import { removeRecords, trialModes } from '@/features/office/trial/remove-records'
import { audit } from '@/features/platform/audit/record'
import { Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { endpoint } from '@/lib/cms/endpoint'
import { checks } from './checks'
import { launchChecklist } from './launch-checklist'

const limit = { name: 'system-test', times: 100, minutes: 10 }

export const systemTestEndpoints = [
  endpoint({
    method: 'get',
    path: '/launch-checklist',
    allow: 'owner',
    handle: ({ payload }) => launchChecklist(payload),
  }),
  endpoint({
    method: 'post',
    path: '/system-test/:check',
    allow: 'owner',
    limit,
    handle: async (req) => {
      const [, check] =
        Object.entries(checks).find(([name]) => name === req.routeParams?.check) ?? []
      if (!check) throw new Refusal(404, `The checks are: ${Object.keys(checks).join(', ')}.`)
      return check(req)
    },
  }),
  endpoint({
    method: 'post',
    path: '/test-payment-emails',
    allow: 'owner',
    limit,
    handle: async (req) => {
      const outcome = await checks.mail(req)
      return { ...outcome, success: outcome.state === 'working', message: outcome.summary }
    },
  }),
  endpoint({
    method: 'post',
    path: '/remove-trial-records',
    allow: 'owner',
    body: z.object({
      confirm: z.literal(true, 'This deletes records permanently. Send confirm: true.'),
    }),
    handle: async (req) => {
      const removed = count(await removeRecords(req.payload, trialModes), 'trial and demo record')
      await audit(req, { action: 'delete', summary: removed })
      return { success: true, message: `Removed ${removed}.` }
    },
  }),
]
