import type { CollectionConfig, Field } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { reviewEndpoints } from '@/features/trips/reviews/endpoints'
import { reviewStates } from '@/features/trips/reviews/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayField, modeField, optionsOf, uiField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { asText, cell } from '@/lib/cms/record-page'

/** The overview shows these as text. They are also columns and filters. */
const listed: Field[] = [
  personal({ name: 'name', label: 'Shown as', type: 'text' }),
  personal({ name: 'stars', type: 'number', admin: cell('Stars') }),
  personal({ name: 'text', label: 'Review', type: 'textarea' }),
  personal({ name: 'answer', type: 'textarea' }),
  // An erased review has no status, so no page or list finds it.
  personal({
    name: 'status',
    type: 'select',
    options: optionsOf(reviewStates),
    index: true,
    admin: cell('Badge'),
  }),
  personal({ name: 'isUnread', label: 'New', type: 'checkbox', admin: cell('Flag') }),
  notPersonal({
    name: 'booking',
    type: 'relationship',
    relationTo: 'bookings',
    required: true,
    unique: true,
  }),
  notPersonal({
    name: 'tour',
    type: 'relationship',
    relationTo: 'tours',
    required: true,
    index: true,
  }),
  notPersonal(dayField({ name: 'tripEnd', label: 'Trip’s last day', required: true })),
  { ...modeField, admin: {} },
].map(asText)

const internal: Field[] = [
  // Whether the author lets us show it, and when they last said so.
  personal({ name: 'isPermitted', type: 'checkbox' }),
  personal({ name: 'permissionAt', type: 'date' }),
  personal({
    name: 'withholdings',
    type: 'array',
    fields: [
      personal({ name: 'reason', type: 'textarea' }),
      notPersonal({ name: 'by', type: 'text' }),
      notPersonal({ name: 'at', type: 'date' }),
      notPersonal({ name: 'liftedAt', type: 'date' }),
    ],
  }),
  // A keyed hash of the address whose link wrote it.
  personal({ name: 'authorKey', type: 'text', index: true, hidden: true }),
].map((field) => ({ ...field, admin: unlisted }) as Field)

export const Reviews = shownOnSite<CollectionConfig>({
  slug: 'reviews',
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  admin: {
    description:
      'Travellers write these from a link that is mailed after their trip. You can answer a review or withhold it. Nobody can edit one.',
    baseFilter: () => ({ ...countedWhere('reviews'), status: { exists: true } }),
    useAsTitle: 'name',
    defaultColumns: ['name', 'tour', 'stars', 'status', 'isUnread', 'createdAt'],
    listSearchableFields: ['name', 'text'],
  },
  endpoints: reviewEndpoints,
  fields: [
    uiField('overview', '/admin-views/reviews/overview#ReviewOverview'),
    ...listed,
    ...internal,
  ],
})
