import type { CollectionConfig, Field } from 'payload'
import { channelField, sourceField } from '@/features/analytics/fields'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { demoField, emailField, unlisted } from '@/lib/cms/fields'

const text = (name: string): Field => ({ name, type: 'text' })
const row = (...fields: Field[]): Field => ({ type: 'row', fields })

export const Sessions: CollectionConfig = {
  slug: 'sessions',
  labels: { singular: 'Visit', plural: 'Visits' },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-lastSeenAt',
  lockDocuments: false,
  admin: {
    group: false,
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
    { name: 'sessionId', type: 'text', required: true, unique: true },
    { name: 'day', type: 'text', required: true, index: true },
    { name: 'lastSeenAt', type: 'date', required: true, index: true },
    row(
      { name: 'pageViews', type: 'number', required: true },
      { name: 'timeOnSite', label: 'Seconds on site', type: 'number', required: true },
      { name: 'scrollDepth', label: 'Scroll depth (%)', type: 'number', required: true },
    ),
    { name: 'pagesVisited', type: 'text', hasMany: true },
    text('currentPage'),
    { name: 'tourInterests', type: 'relationship', relationTo: 'tours', hasMany: true },
    row(sourceField('Source'), channelField()),
    row(...['medium', 'campaign'].map(text)),
    row(...['deviceType', 'country'].map(text)),
    { name: 'consented', type: 'checkbox', admin: { position: 'sidebar' } },
    demoField,
    { name: 'tiedTo', type: 'text', hasMany: true, index: true, hidden: true },
    {
      type: 'collapsible',
      label: 'Kept with consent',
      admin: { condition: ({ consented }) => consented },
      fields: [
        row(emailField(), text('firstName')),
        row(...['city', 'timezone', 'language'].map(text)),
        row(...['browser', 'os', 'screenResolution'].map(text)),
        ...['userAgent', 'referrer'].map(text),
        { name: 'clickIds', type: 'json', admin: unlisted },
      ],
    },
  ],
}
