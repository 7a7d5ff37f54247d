import type { CollectionConfig, Field } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { billingField } from '@/features/sales/bookings/billing'
import { invoiceEndpoints } from '@/features/sales/invoices/endpoints'
import { invoiceKinds, taxTreatments } from '@/features/sales/invoices/labels'
import { Refusal } from '@/lib/base/errors'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { dayField, euroField, modeField, optionsOf, uiField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { asText, cell } from '@/lib/cms/record-page'

/** The overview shows these as text. They are also columns and filters. */
const listed: Field[] = [
  notPersonal({ name: 'number', type: 'text', required: true, unique: true }),
  notPersonal({
    name: 'kind',
    type: 'select',
    required: true,
    options: optionsOf(invoiceKinds),
    admin: cell('Badge'),
  }),
  notPersonal({ ...dayField({ name: 'issueDate', label: 'Date', required: true }), index: true }),
  euroField({ name: 'totalCents', label: 'Total', required: true, signed: true }),
  euroField({ name: 'taxCents', label: 'VAT', required: true, signed: true }),
  notPersonal({ name: 'tax', type: 'select', required: true, options: optionsOf(taxTreatments) }),
  notPersonal({ name: 'bookingReference', label: 'Booking', type: 'text', required: true }),
  notPersonal({ name: 'refersToNumber', label: 'Refers to', type: 'text' }),
  // A private trip's title may name its client.
  personal({ name: 'service', type: 'text', required: true }),
  billingField,
  { ...modeField, admin: {} },
].map(asText)

const internal: Field[] = [
  notPersonal({ name: 'series', type: 'text', required: true }),
  notPersonal({ name: 'sequence', type: 'number', required: true }),
  notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', index: true }),
  // How many hand-overs and how many lines the booking had had by then.
  notPersonal({ name: 'holder', type: 'number', required: true }),
  notPersonal({ name: 'lineCount', type: 'number', required: true }),
  // The departure and its dates. When they change, the invoice is replaced.
  notPersonal({ name: 'trip', type: 'text', required: true }),
  notPersonal({ name: 'refersTo', type: 'relationship', relationTo: 'invoices' }),
  // A credit note that takes back its invoice, so that a new one can replace it.
  notPersonal({ name: 'isCancellation', type: 'checkbox' }),
  notPersonal({ name: 'isProForma', type: 'checkbox' }),
  notPersonal({ name: 'vatPercent', type: 'number' }),
  notPersonal({ name: 'taxNote', type: 'text' }),
  notPersonal({ name: 'keptThrough', type: 'text', required: true, index: true }),
  notPersonal({ name: 'requestKey', type: 'text' }),
  personal({ name: 'email', type: 'text', index: true }),
  personal({ name: 'lines', type: 'json' }),
  // All that the PDF prints: see platform/papers.
  personal({ name: 'paper', type: 'json' }),
].map((field) => ({ ...field, admin: unlisted }) as Field)

export const Invoices: CollectionConfig = {
  slug: 'invoices',
  custom: { outlivesErasure: true },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    description:
      'Issue an invoice on its booking. Nobody can change or delete one; a later change is a credit note or a further invoice.',
    components: { beforeListTable: ['/admin-views/invoices/list-tools#InvoiceListTools'] },
    baseFilter: () => countedWhere('invoices'),
    useAsTitle: 'number',
    defaultColumns: [
      'number',
      'billing.name',
      'kind',
      'issueDate',
      'bookingReference',
      'totalCents',
    ],
    listSearchableFields: ['number', 'bookingReference', 'billing.name'],
  },
  endpoints: invoiceEndpoints,
  hooks: {
    // Our own code bypasses access rules, but not this hook.
    beforeOperation: [
      ({ operation }) => {
        if (operation === 'update' || operation === 'delete')
          throw new Refusal(403, 'An invoice cannot be changed.')
      },
    ],
  },
  fields: [
    uiField('overview', '/admin-views/invoices/overview#InvoiceOverview'),
    ...listed,
    ...internal,
  ],
}
