import type { CollectionConfig } from 'payload'
import { ledgerExportEndpoint } from '@/features/office/books/endpoints'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { correctEntryEndpoint } from '@/features/sales/amendments/endpoints'
import { bankStatementEndpoints } from '@/features/sales/bank-statements/endpoints'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { Refusal } from '@/lib/base/errors'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { euroField, modeField, optionsOf, uiField } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'

export const Payments: CollectionConfig = {
  slug: 'payments',
  labels: { singular: 'Ledger entry', plural: 'Payments' },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-paidAt',
  lockDocuments: false,
  indexes: [{ fields: ['provider', 'providerId', 'kind'], unique: true }],
  admin: {
    description:
      'The ledger: every charge, refund and dispute. Nobody can change or delete an entry; a later failure is a reversing one.',
    components: {
      beforeListTable: [
        '/admin-views/bank-statements/link#StatementShortcut',
        '/admin-views/bookings/shortcuts#LedgerExport',
      ],
    },
    baseFilter: () => countedWhere('payments'),
    useAsTitle: 'providerId',
    defaultColumns: [
      'providerId',
      'paidAt',
      'kind',
      'amountCents',
      'booking',
      'payer',
      'provider',
      'mode',
    ],
  },
  endpoints: [ledgerExportEndpoint, correctEntryEndpoint, ...bankStatementEndpoints],
  hooks: {
    // Our own code bypasses access rules, but not this hook.
    beforeOperation: [
      ({ operation }) => {
        if (operation === 'update' || operation === 'delete')
          throw new Refusal(403, 'The ledger cannot be changed.')
      },
    ],
  },
  fields: [
    notPersonal({ name: 'kind', type: 'select', required: true, options: optionsOf(entryKinds) }),
    {
      type: 'row',
      fields: [
        euroField({
          name: 'amountCents',
          label: 'Amount',
          required: true,
          signed: true,
          description: 'Money in, or with a minus sign, money out.',
        }),
        euroField({
          name: 'adjustmentCents',
          label: 'Change to the price',
          signed: true,
          description: 'A goodwill refund lowers the price too, so that it creates no debt.',
        }),
        notPersonal({ name: 'currency', type: 'text', required: true, defaultValue: 'eur' }),
      ],
    },
    notPersonal({
      name: 'paidAt',
      label: 'Date',
      type: 'date',
      required: true,
      index: true,
      admin: {
        description: 'When the money moved, which can be before it was recorded.',
        components: { Cell: '/admin-views/ledger/cells#DayPaidCell' },
      },
    }),
    notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', index: true }),
    {
      name: 'payer',
      label: 'Payer',
      type: 'ui',
      admin: { components: { Cell: '/admin-views/ledger/cells#PayerCell' } },
    },
    {
      type: 'row',
      fields: [
        notPersonal({
          name: 'provider',
          label: 'Method',
          type: 'select',
          required: true,
          options: optionsOf(paymentMethods),
        }),
        notPersonal({ name: 'providerId', label: 'Provider’s id', type: 'text', required: true }),
      ],
    },
    notPersonal({
      name: 'attempt',
      type: 'relationship',
      relationTo: 'payment-attempts',
      index: true,
      admin: { position: 'sidebar' },
    }),
    uiField('fee', '/admin-views/books/cells#EntryFee', 'sidebar'),
    personal({ name: 'note', type: 'text', admin: { condition: ({ note }) => note } }),
    notPersonal({ name: 'bankLine', type: 'json', hidden: true }),
    modeField,
  ],
}
