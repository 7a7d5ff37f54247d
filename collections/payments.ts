import type { CollectionConfig } from 'payload'
import { ledgerExportEndpoint } from '@/features/office/books/endpoints'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { correctEntryEndpoint } from '@/features/sales/amendments/endpoints'
import { bankStatementEndpoints } from '@/features/sales/bank-statements/endpoints'
import { entryKinds, paymentMethods } from '@/features/sales/ledger/labels'
import { Refusal } from '@/lib/base/errors'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { euroField, modeField, optionsOf } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { cell, pageInsteadOfForm } from '@/lib/cms/record-page'

export const Payments: CollectionConfig = {
  slug: 'payments',
  labels: { singular: 'Ledger entry', plural: 'Payments' },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-paidAt',
  lockDocuments: false,
  indexes: [
    { fields: ['provider', 'providerId', 'kind'], unique: true },
    { fields: ['paidAt', 'createdAt'] },
  ],
  admin: {
    description:
      'The ledger: every charge, refund and dispute. Nobody can change or delete an entry; a later failure is a reversing one.',
    components: {
      ...pageInsteadOfForm('/admin-views/ledger/payment-view#PaymentView'),
      beforeListTable: [
        '/admin-views/bank-statements/link#StatementShortcut',
        '/admin-views/bookings/shortcuts#LedgerExport',
      ],
    },
    baseFilter: () => countedWhere('payments'),
    useAsTitle: 'providerId',
    defaultColumns: ['kind', 'payer', 'amountCents', 'paidAt', 'provider', 'booking', 'mode'],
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
    // Money in, or with a minus sign, money out.
    euroField({ name: 'amountCents', label: 'Amount', required: true, signed: true }),
    // A goodwill refund lowers the price too, so that it creates no debt.
    euroField({ name: 'adjustmentCents', label: 'Change to the price', signed: true }),
    notPersonal({ name: 'currency', type: 'text', required: true, defaultValue: 'eur' }),
    // When the money moved, which can be before it was recorded.
    notPersonal({
      name: 'paidAt',
      label: 'Date',
      type: 'date',
      required: true,
      index: true,
      admin: {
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
    notPersonal({
      name: 'provider',
      label: 'Method',
      type: 'select',
      required: true,
      options: optionsOf(paymentMethods),
    }),
    notPersonal({
      name: 'providerId',
      label: 'Provider’s reference',
      type: 'text',
      required: true,
    }),
    notPersonal({
      name: 'attempt',
      type: 'relationship',
      relationTo: 'payment-attempts',
      index: true,
    }),
    personal({ name: 'note', type: 'text', admin: cell('Optional') }),
    notPersonal({ name: 'bankLine', type: 'json', hidden: true }),
    { ...modeField, admin: cell('Mode') },
  ],
}
