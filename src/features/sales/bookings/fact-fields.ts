import type { Field } from 'payload'
import { originField } from '@/features/analytics/origin'
import { paymentMethods } from '@/features/sales/ledger/labels'
import { dayField, euroField, modeField, optionsOf, tickCell } from '@/lib/cms/fields'
import { keptForReports, notPersonal, personal } from '@/lib/cms/privacy'
import { bookingStates } from './states'

const order: Field[] = [
  notPersonal({ name: 'reference', type: 'text', required: true, unique: true }),
  notPersonal({
    name: 'status',
    label: 'State',
    type: 'select',
    required: true,
    index: true,
    options: Object.entries(bookingStates).map(([value, { label }]) => ({ value, label })),
    admin: { components: { Cell: '/admin-views/bookings/list-cells#StateCell' } },
  }),
  keptForReports({
    name: 'departure',
    label: 'Trip',
    type: 'relationship',
    relationTo: 'departures',
    required: true,
    index: true,
  }),
  notPersonal({ name: 'groupSize', label: 'Travellers', type: 'number', required: true }),
  notPersonal({ name: 'singleRooms', type: 'number', required: true }),
  notPersonal({ name: 'holdUntil', label: 'Seats held until', type: 'date' }),
  keptForReports(modeField),
]

const money: Field[] = [
  euroField({ name: 'priceCents', label: 'Full price', required: true }),
  euroField({ name: 'firstPaymentCents', label: 'Due on booking', required: true }),
  notPersonal(dayField({ name: 'balanceDueDate', label: 'Balance due', required: true })),
  euroField({ name: 'paidCents', label: 'Paid', signed: true }),
  {
    ...euroField({ name: 'dueCents', label: 'Due', signed: true }),
    admin: { components: { Cell: '/admin-views/bookings/list-cells#DueCell' } },
  },
  notPersonal({ name: 'method', type: 'select', options: optionsOf(paymentMethods) }),
  notPersonal({
    name: 'needsAttention',
    type: 'checkbox',
    defaultValue: false,
    index: true,
    admin: tickCell,
  }),
  notPersonal({ name: 'attention', type: 'text', hasMany: true }),
]

const sale: Field[] = [
  notPersonal({ name: 'termsAcceptedAt', type: 'date' }),
  personal({ name: 'country', type: 'text' }),
  personal({ name: 'city', type: 'text' }),
  personal(originField),
  keptForReports({
    name: 'discountCode',
    type: 'relationship',
    relationTo: 'discount-codes',
    index: true,
  }),
  // Set only if the first payment was made before the booking was entered. Reports count it then.
  notPersonal({ name: 'soldAt', label: 'Sold on', type: 'date', index: true }),
  notPersonal({ name: 'enteredBy', type: 'text' }),
  personal({ name: 'priceReason', label: 'Reason for the price', type: 'text' }),
  personal({ name: 'inquiry', type: 'relationship', relationTo: 'inquiries' }),
]

/** The booking's page prints these as text, so they have no inputs. The list has them as columns and filters. */
export const factFields = [...order, ...money, ...sale].map(
  (field) => ({ ...field, admin: { ...field.admin, hidden: true } }) as Field,
)
