import type { GlobalConfig } from 'payload'
import { reminderPreviewEndpoint } from '@/features/sales/reminders/endpoints'
import { placeholders, reminderTexts, unknownPlaceholder } from '@/features/sales/reminders/texts'
import { globalAccess, staff } from '@/lib/cms/access'
import { uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const usable = placeholders.map((name) => `{${name}}`).join(' ')

function validate(text: string | null | undefined) {
  if (!text?.trim()) return 'This field is required.'
  const unknown = unknownPlaceholder(text)
  return unknown ? `${unknown} cannot be filled in. Use ${usable}` : true
}

export const BookingMail: GlobalConfig = {
  slug: 'booking-mail',
  custom: noPersonalData,
  label: 'Mail to travellers',
  access: globalAccess({ read: staff, write: staff }),
  admin: {
    group: 'Mail',
    description: `Each of these sends itself once, and only while it applies. These are filled in: ${usable}`,
  },
  endpoints: [reminderPreviewEndpoint],
  fields: [
    {
      type: 'tabs',
      tabs: Object.entries(reminderTexts).map(([name, { label, when, subject, body }]) => ({
        name,
        label,
        description: when,
        fields: [
          { name: 'subject', type: 'text', required: true, defaultValue: subject, validate },
          {
            name: 'body',
            label: 'Text',
            type: 'textarea',
            required: true,
            defaultValue: body,
            validate,
            admin: { rows: 6 },
          },
          uiField('preview', '/admin-views/mail/reminder-preview#ReminderPreview'),
        ],
      })),
    },
  ],
}
