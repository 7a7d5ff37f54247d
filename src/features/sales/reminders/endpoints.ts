import { z } from 'zod'
import { renderLetter, siteLink } from '@/features/platform/mail/letter'
import { optionalLine, optionalText } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { schedule, type ReminderKind } from './schedule'
import { reminderLetter } from './send-reminders'
import type { Values } from './texts'

const example: Values = {
  name: 'Sample Traveller',
  reference: 'K7M-2QX',
  tour: 'Sample Tour',
  dates: '12–17 November',
  balance: '€1,015',
  dueDate: '13 September',
  guide: '(The departure’s preparation guide.)',
  coordinator: '(The departure’s coordinator.)',
  meetingPoint: '(The departure’s meeting point.)',
}

export const reminderPreviewEndpoint = endpoint({
  method: 'post',
  path: '/preview',
  allow: 'staff',
  body: z.object({
    kind: z.enum(Object.keys(schedule) as ReminderKind[]),
    subject: optionalLine('Subject', 200),
    body: optionalText('Text', 10_000),
  }),
  handle: async ({ payload }, { kind, ...text }) =>
    renderLetter(
      await payload.findGlobal({ slug: 'site', depth: 0 }),
      reminderLetter(kind, text, example, siteLink('/booking')),
    ),
})
