import type { CollectionConfig } from 'payload'
import { bookingField } from '@/features/sales/bookings/booking-field'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { euroField, modeField, optionsOf, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'

const ifByTraveller = { condition: ({ payer }: Record<string, unknown>) => Boolean(payer) }

/** One try at paying: a Stripe PaymentIntent or a PayPal order. */
export const PaymentAttempts: CollectionConfig = {
  slug: 'payment-attempts',
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    useAsTitle: 'providerId',
    defaultColumns: ['providerId', 'booking', 'status', 'outcome', 'amountCents'],
  },
  fields: [
    bookingField(),
    notPersonal({
      name: 'provider',
      type: 'select',
      required: true,
      options: optionsOf({ stripe: 'Stripe', paypal: 'PayPal' }),
    }),
    notPersonal({ name: 'providerId', label: 'Provider’s id', type: 'text', index: true }),
    notPersonal({ name: 'chargeId', type: 'text', index: true }),
    euroField({ name: 'amountCents', label: 'Amount', required: true }),
    notPersonal({
      name: 'revision',
      type: 'number',
      required: true,
      admin: { description: 'The state of the booking that it was priced for.' },
    }),
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      options: ['open', 'processing', 'paid', 'cancelled'],
    }),
    notPersonal({ name: 'forBalance', type: 'checkbox', defaultValue: false }),
    // Set if a traveller paid through their own link: their id, and that of whoever has their seat now.
    notPersonal({ name: 'payer', type: 'text', admin: unlisted }),
    notPersonal({ name: 'forTraveller', type: 'text', admin: unlisted }),
    personal({ name: 'payerName', label: 'Paid by', type: 'text', admin: ifByTraveller }),
    personal({ name: 'email', type: 'text', index: true, admin: ifByTraveller }),
    notPersonal({ name: 'superseded', type: 'checkbox', defaultValue: false }),
    personal({ name: 'declineReason', type: 'text' }),
    notPersonal({ name: 'pendingReason', type: 'text' }),
    notPersonal({ name: 'pendingCode', type: 'text', admin: { hidden: true } }),
    notPersonal({
      name: 'outcome',
      type: 'select',
      options: optionsOf({
        applied: 'Counted towards the booking',
        mismatch: 'Did not match',
        duplicate: 'Paid twice',
        late: 'Came too late',
      }),
    }),
    notPersonal({ name: 'disputed', type: 'checkbox', defaultValue: false }),
    notPersonal({ name: 'startedAt', type: 'date', required: true }),
    notPersonal({ name: 'checkedAt', type: 'date' }),
    notPersonal({ name: 'nextCheckAt', type: 'date', index: true }),
    modeField,
  ],
}
