import type { GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { globalAccess, owners } from '@/lib/cms/access'
import { euroField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const AnalyticsSettings = shownOnSite<GlobalConfig>({
  slug: 'analytics-settings',
  custom: noPersonalData,
  label: 'Visit counting',
  access: globalAccess({ read: owners, write: owners }),
  fields: [
    {
      name: 'waitForConsent',
      label: 'Count no visit until its visitor consents',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        description:
          'Otherwise such a visit is counted without being tied to a person or stored on their device.',
      },
    },
    {
      ...euroField({
        name: 'leadValueCents',
        label: 'Estimated value of a lead',
        required: true,
        description:
          'Used for the estimates under Reports → Analytics → Marketing, and nowhere else.',
      }),
      defaultValue: 145_000,
    },
  ],
})
