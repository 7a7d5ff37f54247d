import type { GlobalConfig } from 'payload'
import { globalAccess, owners } from '@/lib/cms/access'
import { emailField, uiField } from '@/lib/cms/fields'
import { noPersonalData, notPersonal } from '@/lib/cms/privacy'

export const MailSettings: GlobalConfig = {
  slug: 'mail-settings',
  custom: noPersonalData,
  label: 'Mail settings',
  access: globalAccess({ read: owners, write: owners }),
  fields: [
    uiField('notice', '/admin-views/mail/mail-notice#MailNotice'),
    {
      name: 'notify',
      label: 'Send notifications to',
      type: 'array',
      labels: { singular: 'Address', plural: 'Addresses' },
      admin: { description: 'Who is mailed about each new inquiry. If empty, every owner.' },
      fields: [notPersonal(emailField({ required: true }))],
    },
    {
      name: 'askForReviews',
      label: 'Ask travellers for a review',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        description:
          'One mail to each booker, 3 days after their trip. Trips that end while this is off get none.',
      },
    },
    {
      name: 'postalAddress',
      type: 'text',
      admin: { description: 'Printed under announcements. The law of many countries asks for it.' },
    },
  ],
}
