import type { CollectionBeforeChangeHook, CollectionConfig, Field } from 'payload'
import { tieVisit } from '@/features/analytics/tie-visit'
import { addNoteEndpoint } from '@/features/office/timeline/endpoints'
import {
  formerAddressesField,
  noteFormerAddress,
} from '@/features/platform/addresses/former-addresses'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { bookingChangeEndpoints } from '@/features/sales/amendments/endpoints'
import { bookingFileEndpoints } from '@/features/sales/booking-files/endpoints'
import { contactFields } from '@/features/sales/bookings/contact-fields'
import { factFields } from '@/features/sales/bookings/fact-fields'
import {
  formerHoldersField,
  refuseFormOfFormerHolder,
} from '@/features/sales/bookings/former-holders-field'
import { internalFields } from '@/features/sales/bookings/internal-fields'
import { oneRowForEachSeat } from '@/features/sales/bookings/one-row-for-each-seat'
import { requireAllowedMove } from '@/features/sales/bookings/states'
import { answersField, travellersField } from '@/features/sales/bookings/traveller-fields'
import { bookingInvoiceEndpoints } from '@/features/sales/invoices/endpoints'
import { bookingStaffEndpoints } from '@/features/sales/payments/staff-endpoints'
import { answerEndpoints } from '@/features/trips/questions/endpoints'
import { settleQuote } from '@/features/trips/quotes/follow'
import { bookingMessageEndpoint } from '@/features/trips/messages/endpoints'
import { travellerLinkEndpoints } from '@/features/trips/traveller-links/endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { uiField } from '@/lib/cms/fields'
import type { Booking } from '@/payload-types'

/** Makes a field read-only: seats and money change only through actions, never through the form. */
const fixed = (field: Field) =>
  ({ ...field, access: { ...('access' in field && field.access), update: nobody } }) as Field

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
  // For Today, and for the pages of an inquiry and a person.
  indexes: [
    ['invoicedCents', 'billing.name'],
    ['inquiry'],
    ['travellers.id'],
    ['formerHolders.id'],
  ].map((fields) => ({ fields })),
  admin: {
    description:
      'Everyone who has booked, or begun to. A checkout that was not paid in time stays here as a lead, until its retention time is over.',
    baseFilter: () => countedWhere('bookings'),
    // For links and pickers, where two bookings of one person must differ. The page has its own heading.
    useAsTitle: 'reference',
    defaultColumns: ['name', 'departure', 'status', 'dueCents', 'reference'],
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
    addNoteEndpoint,
    ...travellerLinkEndpoints,
  ],
  fields: [
    uiField('overview', '/admin-views/bookings/overview#BookingOverview'),
    travellersField,
    uiField('timeline', '/admin-views/bookings/timeline#Timeline'),
    uiField('booker', '/admin-views/bookings/sidebar#BookerHeading', 'sidebar'),
    ...contactFields,
    uiField('sidebar', '/admin-views/bookings/sidebar#BookingSidebar', 'sidebar'),
    formerAddressesField,
    answersField,
    ...[formerHoldersField, ...factFields, ...internalFields].map(fixed),
  ],
}
