import type { GlobalConfig } from 'payload'
import { previewEndpoint } from '@/features/platform/mail/endpoints'
import { wordingFields } from '@/features/platform/mail/wording-fields'
import { globalAccess, staff } from '@/lib/cms/access'
import { uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const BookingMail: GlobalConfig = {
  slug: 'booking-mail',
  label: 'Mail wording',
  custom: noPersonalData,
  access: globalAccess({ read: staff, write: staff }),
  admin: {
    description: 'Every mail that the site sends. Choose one to read it or to change its wording.',
  },
  endpoints: [previewEndpoint],
  fields: [uiField('editor', '/admin-views/mail/wording-screen#WordingScreen'), ...wordingFields],
}
