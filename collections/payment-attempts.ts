import type { CollectionConfig } from 'payload'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { euroField, modeField, optionsOf } from '@/lib/cms/fields'

/** One try at paying: a Stripe PaymentIntent or a PayPal order. */
export const PaymentAttempts: CollectionConfig = {
  slug: 'payment-attempts',
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    group: false,
    useAsTitle: 'providerId',
    defaultColumns: ['providerId', 'booking', 'status', 'outcome', 'amountCents'],
  },
  fields: [
    { name: 'booking', type: 'relationship', relationTo: 'bookings', required: true, index: true },
    {
      name: 'provider',
      type: 'select',
      required: true,
      options: optionsOf({ stripe: 'Stripe', paypal: 'PayPal' }),
    },
    { name: 'providerId', label: 'Provider’s id', type: 'text', index: true },
    { name: 'chargeId', type: 'text', index: true },
    euroField({ name: 'amountCents', label: 'Amount', required: true }),
    {
      name: 'revision',
      type: 'number',
      required: true,
      admin: { description: 'The state of the booking that it was priced for.' },
    },
    {
      name: 'status',
      type: 'select',
      required: true,
      options: ['open', 'processing', 'paid', 'cancelled'],
    },
    { name: 'forBalance', type: 'checkbox', defaultValue: false },
    { name: 'superseded', type: 'checkbox', defaultValue: false },
    { name: 'declineReason', type: 'text' },
    { name: 'pendingReason', type: 'text' },
    {
      name: 'outcome',
      type: 'select',
      options: optionsOf({
        applied: 'Counted towards the booking',
        mismatch: 'Did not match',
        duplicate: 'Paid twice',
        late: 'Came too late',
      }),
    },
    { name: 'disputed', type: 'checkbox', defaultValue: false },
    { name: 'startedAt', type: 'date', required: true },
    { name: 'checkedAt', type: 'date' },
    { name: 'nextCheckAt', type: 'date', index: true },
    modeField,
  ],
}
