import type { CollectionConfig, Field } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { quoteStaffEndpoints } from '@/features/trips/quotes/endpoints'
import { quoteStatuses } from '@/features/trips/quotes/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import {
  dayField,
  emailField,
  euroField,
  modeField,
  optionsOf,
  tickCell,
  uiField,
  unlisted,
} from '@/lib/cms/fields'
import { notPersonal, personal, sensitive } from '@/lib/cms/privacy'
import { asText, cell } from '@/lib/cms/record-page'

/** The overview shows these as text. They are also columns and filters. */
const listed: Field[] = [
  personal({ name: 'title', type: 'text', required: true }),
  personal({ name: 'name', label: 'For', type: 'text', required: true }),
  emailField(),
  notPersonal({
    name: 'status',
    type: 'select',
    required: true,
    index: true,
    options: optionsOf(quoteStatuses),
    admin: cell('Badge'),
  }),
  notPersonal({ name: 'version', type: 'number', required: true, admin: cell('Version') }),
  euroField({ name: 'totalCents', label: 'Full price', required: true }),
  notPersonal(dayField({ name: 'acceptBy', label: 'Valid until', required: true })),
  notPersonal({ name: 'needsAnswer', label: 'Changes asked', type: 'checkbox', admin: tickCell }),
  notPersonal({
    name: 'inquiry',
    type: 'relationship',
    relationTo: 'inquiries',
    required: true,
    index: true,
  }),
  notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', index: true }),
  notPersonal({ name: 'sentAt', type: 'date' }),
  notPersonal({ name: 'sentBy', type: 'text' }),
  { ...modeField, admin: {} },
].map(asText)

const internal: Field[] = [
  // All that staff wrote: see `proposalSchema`.
  personal({ name: 'proposal', type: 'json' }),
  personal({
    name: 'changeRequests',
    type: 'array',
    fields: [
      personal({ name: 'at', type: 'date', required: true }),
      // People mention their health here.
      sensitive({ name: 'message', type: 'textarea', required: true }),
    ],
  }),
  notPersonal({ name: 'policy', type: 'relationship', relationTo: 'policies', required: true }),
  // A copy of the policy. Later edits to the policy do not affect it.
  notPersonal({ name: 'terms', type: 'json', required: true }),
  notPersonal({ name: 'expiresAt', type: 'date', required: true }),
  notPersonal({ name: 'departure', type: 'relationship', relationTo: 'departures' }),
  // The same for all versions of a quote.
  notPersonal({ name: 'series', type: 'text', required: true }),
  // Counts the saves of a draft.
  notPersonal({ name: 'revision', type: 'number', required: true }),
  notPersonal({ name: 'key', type: 'text' }),
].map((field) => ({ ...field, admin: unlisted }) as Field)

/** One record for each version. Once it is sent, what it offers never changes. */
export const Quotes: CollectionConfig = {
  slug: 'quotes',
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  indexes: [{ fields: ['series', 'version'], unique: true }],
  admin: {
    description: 'Offers of private trips. To write one, open an inquiry.',
    baseFilter: () => countedWhere('quotes'),
    useAsTitle: 'title',
    defaultColumns: ['title', 'name', 'status', 'version', 'totalCents', 'acceptBy'],
    listSearchableFields: ['title', 'name', 'email'],
  },
  endpoints: quoteStaffEndpoints,
  fields: [
    uiField('overview', '/admin-views/quotes/overview#QuoteOverview'),
    ...listed,
    ...internal,
  ],
}
