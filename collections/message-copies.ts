import type { CollectionConfig } from 'payload'
import { filesField } from '@/features/platform/files/field'
import { notSentReasons } from '@/features/trips/messages/rules'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { modeField } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/** One recipient's copy of a message from staff. The unique index makes each go once. */
export const MessageCopies: CollectionConfig = {
  slug: 'message-copies',
  labels: { singular: 'Message copy', plural: 'Message copies' },
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  indexes: [{ fields: ['message', 'recipient'], unique: true }],
  admin: { hidden: true },
  fields: [
    notPersonal({
      name: 'message',
      type: 'relationship',
      relationTo: 'staff-messages',
      required: true,
    }),
    // See `recipientKey`.
    notPersonal({ name: 'recipient', type: 'text', required: true }),
    notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', index: true }),
    notPersonal({ name: 'wasCancelled', type: 'checkbox' }),
    // For a person without a booking. `record` is the id of the record that gave the address.
    personal({ name: 'email', type: 'text', index: true }),
    personal({ name: 'name', type: 'text' }),
    notPersonal({ name: 'record', type: 'text' }),
    personal({ name: 'subject', type: 'text' }),
    personal(sealedField('mail', { name: 'body', type: 'textarea' })),
    personal(filesField({ name: 'files', hasMany: true })),
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      options: ['scheduled', 'due', 'sent', 'not-sent'],
    }),
    notPersonal({ name: 'reason', type: 'select', options: Object.keys(notSentReasons) }),
    // When it was sent, or when we found that it could not be.
    notPersonal({ name: 'closedAt', type: 'date' }),
    // The id of its mail, if it has one.
    notPersonal({ name: 'mail', type: 'text', index: true }),
    modeField,
  ],
}
