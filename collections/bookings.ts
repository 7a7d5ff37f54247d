import type { CollectionConfig, Field } from 'payload'
import { originField } from '@/features/analytics/origin'
import { tieVisit } from '@/features/analytics/tie-visit'
import {
  formerAddressesField,
  noteFormerAddress,
} from '@/features/platform/addresses/former-addresses'
import { oneRowEach } from '@/features/platform/saves/match-rows'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingChangeEndpoints } from '@/features/sales/amendments/endpoints'
import { keepRowsWithinSeats } from '@/features/sales/bookings/keep-rows-within-seats'
import { bookingStates } from '@/features/sales/bookings/rules'
import { travellerFields } from '@/features/sales/bookings/traveller-fields'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { bookingStaffEndpoints } from '@/features/sales/payments/staff-endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import {
  dayField,
  emailField,
  dayAndTime,
  euroField,
  modeField,
  optionsOf,
  tickCell,
  uiField,
  unlisted,
} from '@/lib/cms/fields'

/** Seats and money change through actions alone, never through the form. */
const fixed = (field: Field): Field =>
  field.type === 'row'
    ? { ...field, fields: field.fields.map(fixed) }
    : ({ ...field, access: { update: nobody } } as Field)

const sidebar = { position: 'sidebar' } as const

const ifSet = (name: string) => ({
  ...sidebar,
  condition: (booking: Record<string, unknown>) => Boolean(booking[name]),
})

const instant = { ...sidebar, date: dayAndTime }

const contact: Field[] = [
  { name: 'name', type: 'text', required: true, maxLength: 200 },
  { type: 'row', fields: [emailField(), { name: 'phone', type: 'text', maxLength: 60 }] },
  { name: 'specialRequests', type: 'textarea' },
  {
    name: 'travellers',
    type: 'array',
    custom: oneRowEach('groupSize'),
    admin: {
      initCollapsed: true,
      description:
        'Travellers fill these in on their private page. All but name and room are erased 30 days after the tour.',
    },
    fields: travellerFields,
  },
  { name: 'notes', type: 'textarea', admin: { description: 'For staff only.' } },
]

const terms: Field[] = [
  {
    name: 'departure',
    type: 'relationship',
    relationTo: 'departures',
    required: true,
    index: true,
  },
  {
    type: 'row',
    fields: [
      { name: 'groupSize', label: 'Travellers', type: 'number', required: true },
      { name: 'singleRooms', type: 'number', required: true },
    ],
  },
  {
    type: 'row',
    fields: [
      euroField({ name: 'priceCents', label: 'Full price', required: true }),
      euroField({ name: 'firstPaymentCents', label: 'Due on booking', required: true }),
      dayField({ name: 'balanceDueDate', label: 'Balance due', required: true }),
    ],
  },
  { name: 'reference', type: 'text', required: true, unique: true, admin: sidebar },
  {
    name: 'status',
    type: 'select',
    required: true,
    index: true,
    options: optionsOf(bookingStates),
    admin: sidebar,
  },
  {
    name: 'holdUntil',
    label: 'Seats held until',
    type: 'date',
    admin: {
      ...instant,
      condition: ({ holdUntil }) => holdUntil,
    },
  },
  { name: 'method', type: 'select', options: optionsOf(paymentMethods), admin: sidebar },
  modeField,
  { name: 'termsAcceptedAt', type: 'date', admin: { ...ifSet('termsAcceptedAt'), ...instant } },
  { name: 'country', type: 'text', admin: ifSet('country') },
  { name: 'city', type: 'text', admin: ifSet('city') },
  { name: 'enteredBy', type: 'text', admin: ifSet('enteredBy') },
  { name: 'priceReason', label: 'Reason for the price', type: 'text', admin: ifSet('priceReason') },
  { name: 'inquiry', type: 'relationship', relationTo: 'inquiries', admin: ifSet('inquiry') },
]

/** Shown by the money panel, and available as columns and filters. */
const totals: Field[] = [
  euroField({ name: 'paidCents', label: 'Paid', signed: true }),
  euroField({ name: 'dueCents', label: 'Due', signed: true }),
  { name: 'needsAttention', type: 'checkbox', defaultValue: false, index: true, admin: tickCell },
  { name: 'attention', type: 'text', hasMany: true },
].map(
  (field) => ({ ...field, admin: { ...(field as Field).admin, condition: () => false } }) as Field,
)

const internal: Field[] = [
  euroField({ name: 'seatPriceCents', label: 'Price of a seat', required: true }),
  euroField({ name: 'seatFeeCents', label: 'Due on booking for a seat', required: true }),
  euroField({ name: 'singleSupplementCents', label: 'Single supplement' }),
  // A copy of the policy as it was, which later edits do not touch.
  { name: 'policy', type: 'json', required: true },
  // Counts changes to what is being paid for, so that a payment for an earlier state confirms nothing.
  { name: 'revision', type: 'number', required: true },
  // From a cancellation or move: what awaits approval, all that has yet to go back, and what stays with us.
  ...['proposedRefundCents', 'returningCents', 'keptCents'].map((name) => ({
    name,
    type: 'number',
  })),
  // Found at the provider after a restore, for a change that the archive lacks. It is set against the next refund.
  { name: 'refundedAheadCents', type: 'number' },
  {
    name: 'cancellationRequest',
    type: 'group',
    fields: [
      { name: 'at', type: 'date', index: true },
      { name: 'refundCents', type: 'number' },
      { name: 'paidCents', type: 'number' },
      { name: 'message', type: 'textarea' },
    ],
  },
  // What the owner chose when the departure was cancelled, until a job has done it.
  { name: 'resolution', type: 'text', index: true },
  { name: 'resolvedBy', type: 'text' },
  // The dates that were booked, while the departure has others.
  { name: 'formerDates', type: 'text' },
  { name: 'linkVersion', type: 'number' },
  { name: 'remindersSent', type: 'text', hasMany: true },
  { name: 'requestKeys', type: 'text', hasMany: true },
  // A checkout that can be paid but keeps no seats from sale, after too many that lapsed.
  { name: 'holdsNoSeats', type: 'checkbox' },
  { name: 'processingUntil', type: 'date' },
  { name: 'confirmedAt', type: 'date' },
  { name: 'addressConfirmedAt', type: 'date' },
  { name: 'checkoutKey', type: 'text', unique: true, hidden: true },
  { name: 'visitor', type: 'text', index: true, hidden: true },
].map((field) => ({ ...field, admin: unlisted }) as Field)

export const Bookings: CollectionConfig = {
  slug: 'bookings',
  access: { ...collectionAccess({ read: staff, write: nobody }), update: staff },
  defaultSort: '-createdAt',
  disableDuplicate: true,
  admin: {
    group: 'Sales',
    description:
      'Everyone who has started to pay. A lapsed checkout stays here as a lead, until its retention time is over.',
    baseFilter: () => countedWhere('bookings'),
    useAsTitle: 'reference',
    defaultColumns: [
      'reference',
      'name',
      'departure',
      'groupSize',
      'status',
      'paidCents',
      'dueCents',
      'needsAttention',
    ],
    listSearchableFields: ['reference', 'name', 'email', 'phone'],
    components: {
      beforeListTable: [
        '/admin-views/bookings/payment-notice#PaymentNotice',
        '/admin-views/bookings/shortcuts#EnterBooking',
      ],
    },
  },
  hooks: { beforeChange: [keepRowsWithinSeats, noteFormerAddress], afterChange: [tieVisit] },
  endpoints: [...bookingStaffEndpoints, ...bookingChangeEndpoints],
  fields: [
    uiField('money', '/admin-views/bookings/money-panel#MoneyPanel'),
    uiField('changes', '/admin-views/bookings/change-panel#ChangePanel'),
    ...contact,
    originField,
    formerAddressesField,
    ...[...terms, ...totals, ...internal].map(fixed),
  ],
}
