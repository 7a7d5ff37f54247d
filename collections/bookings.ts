import type { CollectionBeforeChangeHook, CollectionConfig, Field } from 'payload'
import { originField } from '@/features/analytics/origin'
import { tieVisit } from '@/features/analytics/tie-visit'
import {
  formerAddressesField,
  noteFormerAddress,
} from '@/features/platform/addresses/former-addresses'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingChangeEndpoints } from '@/features/sales/amendments/endpoints'
import { bookingFileEndpoints } from '@/features/sales/booking-files/endpoints'
import { billingField } from '@/features/sales/bookings/billing'
import {
  formerHoldersField,
  refuseFormOfFormerHolder,
} from '@/features/sales/bookings/former-holders-field'
import { oneRowForEachSeat } from '@/features/sales/bookings/one-row-for-each-seat'
import { bookingStates, requireAllowedMove } from '@/features/sales/bookings/states'
import { answersField, travellerFields } from '@/features/sales/bookings/traveller-fields'
import { bookingInvoiceEndpoints } from '@/features/sales/invoices/endpoints'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { bookingStaffEndpoints } from '@/features/sales/payments/staff-endpoints'
import { answerEndpoints } from '@/features/trips/questions/endpoints'
import { settleQuote } from '@/features/trips/quotes/follow'
import { bookingMessageEndpoint } from '@/features/trips/messages/endpoints'
import { travellerLinkEndpoints } from '@/features/trips/traveller-links/endpoints'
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
import { keptForReports, notPersonal, personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'
import type { Booking } from '@/payload-types'

/** Makes a field read-only: seats and money change only through actions, never through the form. */
const fixed = (field: Field) => ({ ...field, access: { update: nobody } }) as Field

const sidebar = { position: 'sidebar' } as const

const ifSet = (name: string) => ({
  ...sidebar,
  condition: (booking: Record<string, unknown>) => Boolean(booking[name]),
})

const instant = { ...sidebar, date: dayAndTime }

const contact: Field[] = [
  personal({ name: 'name', type: 'text', required: true, maxLength: 200 }),
  { type: 'row', fields: [emailField(), personal({ name: 'phone', type: 'text', maxLength: 60 })] },
  // Encrypted, because people mention allergies here. Unlike a sensitive field it is not erased
  // after the tour, because it is part of what was ordered, and a complaint can come later.
  personal(sealedField('travel details', { name: 'specialRequests', type: 'textarea' })),
  personal({
    name: 'travellers',
    type: 'array',
    admin: {
      initCollapsed: true,
      isSortable: false,
      className: 'ct-travellers',
      components: {
        beforeInput: ['/admin-views/bookings/seatless-rows#SeatlessRows'],
        RowLabel: {
          path: '/admin-views/fields/row-label#RowLabel',
          clientProps: { noun: 'Traveller', titleField: 'name' },
        },
      },
      description:
        'Travellers fill these in on their private page. Answers to the tour’s own questions are in the panel above. All but name and room are erased 30 days after the tour.',
    },
    fields: travellerFields,
  }),
  personal({
    name: 'notes',
    type: 'textarea',
    admin: {
      description:
        'For staff only. Not encrypted, and kept for years: put health and passport details in the traveller’s row.',
    },
  }),
]

/** The overview shows these as text. They are also columns and filters. */
const order: Field[] = [
  keptForReports({
    name: 'departure',
    type: 'relationship',
    relationTo: 'departures',
    required: true,
    index: true,
  }),
  notPersonal({ name: 'groupSize', label: 'Travellers', type: 'number', required: true }),
  notPersonal({ name: 'singleRooms', type: 'number', required: true }),
  euroField({ name: 'priceCents', label: 'Full price', required: true }),
  euroField({ name: 'firstPaymentCents', label: 'Due on booking', required: true }),
  notPersonal(dayField({ name: 'balanceDueDate', label: 'Balance due', required: true })),
].map((field) => ({ ...field, admin: { ...(field as Field).admin, hidden: true } }) as Field)

const terms: Field[] = [
  notPersonal({ name: 'reference', type: 'text', required: true, unique: true, admin: sidebar }),
  notPersonal({
    name: 'status',
    type: 'select',
    required: true,
    index: true,
    options: Object.entries(bookingStates).map(([value, { label }]) => ({ value, label })),
    admin: sidebar,
  }),
  notPersonal({
    name: 'holdUntil',
    label: 'Seats held until',
    type: 'date',
    admin: {
      ...instant,
      condition: ({ holdUntil }) => holdUntil,
    },
  }),
  notPersonal({
    name: 'method',
    type: 'select',
    options: optionsOf(paymentMethods),
    admin: sidebar,
  }),
  keptForReports(modeField),
  notPersonal({
    name: 'termsAcceptedAt',
    type: 'date',
    admin: { ...ifSet('termsAcceptedAt'), ...instant },
  }),
  personal({ name: 'country', type: 'text', admin: ifSet('country') }),
  personal({ name: 'city', type: 'text', admin: ifSet('city') }),
  keptForReports({
    name: 'discountCode',
    type: 'relationship',
    relationTo: 'discount-codes',
    index: true,
    admin: ifSet('discountCode'),
  }),
  // Set only if the first payment was made before the booking was entered. Reports count it then.
  notPersonal({
    name: 'soldAt',
    label: 'Sold on',
    type: 'date',
    index: true,
    admin: { ...ifSet('soldAt'), ...instant },
  }),
  notPersonal({ name: 'enteredBy', type: 'text', admin: ifSet('enteredBy') }),
  personal({
    name: 'priceReason',
    label: 'Reason for the price',
    type: 'text',
    admin: ifSet('priceReason'),
  }),
  personal({
    name: 'inquiry',
    type: 'relationship',
    relationTo: 'inquiries',
    admin: ifSet('inquiry'),
  }),
]

/** Shown by the overview, and available as columns and filters. */
const totals: Field[] = [
  euroField({ name: 'paidCents', label: 'Paid', signed: true }),
  euroField({ name: 'dueCents', label: 'Due', signed: true }),
  notPersonal({
    name: 'needsAttention',
    type: 'checkbox',
    defaultValue: false,
    index: true,
    admin: tickCell,
  }),
  notPersonal({ name: 'attention', type: 'text', hasMany: true }),
].map(
  (field) => ({ ...field, admin: { ...(field as Field).admin, condition: () => false } }) as Field,
)

const internal: Field[] = [
  euroField({ name: 'seatPriceCents', label: 'Price of a seat', required: true }),
  euroField({ name: 'seatFeeCents', label: 'Due on booking for a seat', required: true }),
  euroField({ name: 'singleSupplementCents', label: 'Single supplement' }),
  // A copy of the policy at the time of booking. Later edits to the policy do not affect it.
  notPersonal({ name: 'policy', type: 'json', required: true }),
  // What staff must look at, as codes and values. `withAlerts` also fills `attention` from them.
  notPersonal({ name: 'alerts', type: 'json' }),
  // What is owed and when: see sales/statement. The price, the party and the totals follow from these.
  notPersonal({ name: 'lines', type: 'json' }),
  personal({ name: 'lineNotes', type: 'json' }),
  notPersonal({ name: 'schedule', type: 'json' }),
  notPersonal({ name: 'nextDueDate', type: 'text', index: true }),
  // `revisionsOf` says what each counts.
  notPersonal({ name: 'revision', type: 'number', required: true }),
  notPersonal({ name: 'priceRevision', type: 'number', required: true }),
  // What the visitor chose at checkout, and whether staff have changed the booking or its hold since.
  notPersonal({ name: 'choices', type: 'json' }),
  notPersonal({ name: 'isAmended', type: 'checkbox' }),
  notPersonal({ name: 'heldByStaff', type: 'checkbox' }),
  // When staff took its lapsed hold off Today.
  notPersonal({ name: 'lapseSeenAt', type: 'date' }),
  // The first day that was promised, while we have brought the tour forward. Refunds count notice to it.
  notPersonal({ name: 'termsStartDate', type: 'text' }),
  // After a cancellation or move: the refund that awaits approval and since when, the total still
  // to be refunded, and the amount that the operator keeps.
  notPersonal({ name: 'proposedRefundCents', type: 'number', index: true }),
  notPersonal({ name: 'refundOwedAt', type: 'date' }),
  notPersonal({ name: 'returningCents', type: 'number' }),
  notPersonal({ name: 'keptCents', type: 'number' }),
  // A refund found at the provider after a restore, for a change that the backup does not have. It
  // is deducted from the next refund.
  notPersonal({ name: 'refundedAheadCents', type: 'number' }),
  personal({
    name: 'cancellationRequest',
    type: 'group',
    fields: [
      personal({ name: 'at', type: 'date', index: true }),
      personal({ name: 'refundCents', type: 'number' }),
      personal({ name: 'paidCents', type: 'number' }),
      personal({ name: 'message', type: 'textarea' }),
    ],
  }),
  // The owner's choice (refund or move) for a cancelled departure, until a job carries it out.
  notPersonal({ name: 'resolution', type: 'text', index: true }),
  notPersonal({ name: 'resolvedBy', type: 'text' }),
  // The dates last agreed to, while we have changed them, and the day by which the booker is to answer.
  notPersonal({ name: 'formerDates', type: 'text' }),
  notPersonal({ name: 'answerBy', type: 'text' }),
  // The id of the tour's description and the terms as they were accepted: see sales/contracts.
  notPersonal({ name: 'particulars', type: 'text' }),
  billingField,
  // The sum of its invoices and credit notes, once it has any.
  notPersonal({ name: 'invoicedCents', type: 'number' }),
  notPersonal({ name: 'needsInvoiceCheck', type: 'checkbox', index: true }),
  notPersonal({ name: 'linkVersion', type: 'number' }),
  // By a traveller's id: the state of their own link, what they have paid through it, and how much
  // of the proposed refund is for their leaving.
  notPersonal({ name: 'travellerLinks', type: 'json' }),
  notPersonal({ name: 'paidShares', type: 'json' }),
  notPersonal({ name: 'proposedShares', type: 'json' }),
  // See `awaitsLink`.
  notPersonal({ name: 'isImported', type: 'checkbox' }),
  notPersonal({ name: 'linkSentAt', type: 'date' }),
  // Keyed hashes of the row that it came from. They outlive an erasure, so that the same file
  // cannot bring the person back.
  notPersonal({ name: 'importKeys', type: 'text', hasMany: true, index: true, hidden: true }),
  notPersonal({ name: 'remindersSent', type: 'text', hasMany: true }),
  notPersonal({ name: 'requestKeys', type: 'text', hasMany: true }),
  // Set after too many lapsed checkouts: this one can be paid, but does not hold its seats.
  notPersonal({ name: 'holdsNoSeats', type: 'checkbox' }),
  notPersonal({ name: 'isErased', type: 'checkbox' }),
  notPersonal({ name: 'processingUntil', type: 'date' }),
  notPersonal({ name: 'confirmedAt', type: 'date' }),
  notPersonal({ name: 'addressConfirmedAt', type: 'date' }),
  personal({ name: 'checkoutKey', type: 'text', unique: true, hidden: true }),
  personal({ name: 'visitor', type: 'text', index: true, hidden: true }),
].map((field) => ({ ...field, admin: unlisted }) as Field)

const checkStateChange: CollectionBeforeChangeHook<Booking> = ({
  data,
  operation,
  originalDoc,
}) => {
  const from = operation === 'create' ? null : (originalDoc?.status ?? null)
  if (data.status) requireAllowedMove(from, data.status)
  return data
}

export const Bookings: CollectionConfig = {
  slug: 'bookings',
  custom: { checkBase: refuseFormOfFormerHolder },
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
  hooks: {
    beforeChange: [checkStateChange, oneRowForEachSeat, noteFormerAddress],
    afterChange: [tieVisit, settleQuote],
  },
  endpoints: [
    ...bookingFileEndpoints,
    ...bookingStaffEndpoints,
    ...bookingChangeEndpoints,
    ...bookingInvoiceEndpoints,
    ...answerEndpoints,
    bookingMessageEndpoint,
    ...travellerLinkEndpoints,
  ],
  fields: [
    uiField('overview', '/admin-views/bookings/overview#BookingOverview'),
    ...contact,
    personal(originField),
    formerAddressesField,
    fixed(formerHoldersField),
    answersField,
    ...[...order, ...terms, ...totals, ...internal].map(fixed),
  ],
}
