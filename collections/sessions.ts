import type { CollectionConfig, Field } from 'payload'
import { channelField, sourceField } from '@/features/analytics/fields'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { demoField, emailField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'

const text = (name: string): Field => ({ name, type: 'text' })
const personalText = (name: string) => personal(text(name))
const row = (...fields: Field[]): Field => ({ type: 'row', fields })

export const Sessions: CollectionConfig = {
  slug: 'sessions',
  labels: { singular: 'Visit', plural: 'Visits' },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-lastSeenAt',
  lockDocuments: false,
  admin: {
    description: 'Single visits, kept for 14 months. Without consent a visit is tied to no person.',
    baseFilter: () => countedWhere('sessions'),
    useAsTitle: 'sessionId',
    defaultColumns: [
      'lastSeenAt',
      'source',
      'channel',
      'country',
      'deviceType',
      'pageViews',
      'currentPage',
    ],
  },
  fields: [
    // Random. An erasure replaces it, because the person's browser knows it.
    notPersonal({ name: 'sessionId', type: 'text', required: true, unique: true }),
    notPersonal({ name: 'day', type: 'text', required: true, index: true }),
    notPersonal({ name: 'lastSeenAt', type: 'date', required: true, index: true }),
    row(
      notPersonal({ name: 'pageViews', type: 'number', required: true }),
      notPersonal({ name: 'timeOnSite', label: 'Seconds on site', type: 'number', required: true }),
      notPersonal({
        name: 'scrollDepth',
        label: 'Scroll depth (%)',
        type: 'number',
        required: true,
      }),
    ),
    notPersonal({ name: 'pagesVisited', type: 'text', hasMany: true }),
    notPersonal(text('currentPage')),
    notPersonal({
      name: 'tourInterests',
      type: 'relationship',
      relationTo: 'tours',
      hasMany: true,
    }),
    row(sourceField('Source'), channelField()),
    row(notPersonal(text('medium')), notPersonal(text('campaign'))),
    row(notPersonal(text('deviceType')), notPersonal(text('country'))),
    notPersonal({ name: 'consented', type: 'checkbox', admin: { position: 'sidebar' } }),
    demoField,
    personal({ name: 'tiedTo', type: 'text', hasMany: true, index: true, hidden: true }),
    {
      type: 'collapsible',
      label: 'Kept with consent',
      admin: { condition: ({ consented }) => consented },
      fields: [
        row(emailField(), personalText('firstName')),
        row(...['city', 'timezone', 'language'].map(personalText)),
        row(...['browser', 'os', 'screenResolution'].map(personalText)),
        ...['userAgent', 'referrer'].map(personalText),
        personal({ name: 'clickIds', type: 'json', admin: unlisted }),
      ],
    },
  ],
}
