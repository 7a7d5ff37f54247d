import type { Field } from 'payload'
import { euroField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { billingField } from './billing'

/** What only the code reads and writes. */
export const internalFields: Field[] = [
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
