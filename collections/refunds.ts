import type { CollectionConfig } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { owedRefundEndpoints } from '@/features/sales/amendments/endpoints'
import { bookingField } from '@/features/sales/bookings/booking-field'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { euroField, modeField, optionsOf, tickCell, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { cell, pageInsteadOfForm } from '@/lib/cms/record-page'

export const Refunds: CollectionConfig = {
  slug: 'refunds',
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    description:
      'Refunds that were asked for, and how far each has come. The owner starts one on its booking.',
    baseFilter: () => countedWhere('refunds'),
    components: pageInsteadOfForm('/admin-views/ledger/refund-view#RefundView'),
    useAsTitle: 'reason',
    defaultColumns: ['reason', 'booking', 'amountCents', 'status', 'error', 'mode', 'createdAt'],
  },
  endpoints: owedRefundEndpoints,
  fields: [
    personal({ name: 'reason', type: 'text', required: true }),
    bookingField(),
    euroField({ name: 'amountCents', label: 'Amount', required: true }),
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      admin: cell('Badge'),
      options: optionsOf({
        requested: 'Waiting to be sent',
        pending: 'With the provider',
        done: 'Done',
        failed: 'Failed: owed by hand',
        owed: 'Owed by hand',
        'paid-by-hand': 'Paid by hand',
        dropped: 'No longer owed',
      }),
    }),
    notPersonal({ name: 'error', label: 'Problem', type: 'text', admin: cell('Optional') }),
    notPersonal({
      name: 'automatic',
      type: 'checkbox',
      defaultValue: false,
      admin: tickCell,
    }),
    notPersonal({
      name: 'attempt',
      label: 'Payment',
      type: 'relationship',
      relationTo: 'payment-attempts',
      index: true,
    }),
    // An idempotency key: repeating a request does not create a second refund.
    notPersonal({ name: 'requestKey', type: 'text', required: true, index: true, admin: unlisted }),
    // True for a goodwill refund. False for money that never paid for a seat, or when a
    // cancellation or move has already changed the price.
    notPersonal({ name: 'lowersPrice', type: 'checkbox', defaultValue: true, admin: unlisted }),
    // The part that returned an overpayment when the refund was promised. It is never goodwill.
    notPersonal({ name: 'overpaidCents', type: 'number', admin: unlisted }),
    // Set if it was owed before it was approved: since the cancellation, or the request to cancel.
    notPersonal({ name: 'owedAt', type: 'date', admin: unlisted }),
    notPersonal({ name: 'tries', type: 'number', defaultValue: 0, admin: unlisted }),
    notPersonal({ name: 'nextTryAt', type: 'date', admin: unlisted }),
    { ...modeField, admin: cell('Mode') },
  ],
}
