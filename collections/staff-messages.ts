import type { CollectionConfig } from 'payload'
import { filesField } from '@/features/platform/files/field'
import { staffMessageEndpoints } from '@/features/trips/messages/endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { modeField } from '@/lib/cms/fields'
import { notPersonal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/**
 * What staff wrote to a departure, to chosen bookings or to one person. Only a message to a whole
 * departure has its text here. Any other is personal, so its text is in its copies alone.
 */
export const StaffMessages: CollectionConfig = {
  slug: 'staff-messages',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  endpoints: staffMessageEndpoints,
  fields: [
    notPersonal({
      name: 'audience',
      type: 'select',
      required: true,
      options: ['departure', 'chosen', 'person'],
    }),
    notPersonal({ name: 'departure', type: 'relationship', relationTo: 'departures', index: true }),
    notPersonal({ name: 'subject', type: 'text' }),
    notPersonal(sealedField('mail', { name: 'body', type: 'textarea' })),
    notPersonal(filesField({ name: 'files', hasMany: true })),
    notPersonal({
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      options: ['scheduled', 'sent', 'cancelled'],
    }),
    notPersonal({ name: 'sendOn', type: 'text' }),
    // When it was sent or cancelled.
    notPersonal({ name: 'closedAt', type: 'date' }),
    notPersonal({ name: 'laterBookers', type: 'checkbox', index: true }),
    // The departure as staff last knew it: see `stampOf`.
    notPersonal({ name: 'writtenFor', type: 'text' }),
    // After a restore: it may have been sent already, or has lost an attachment.
    notPersonal({ name: 'isInDoubt', type: 'checkbox' }),
    notPersonal({ name: 'author', type: 'text', required: true }),
    notPersonal({ name: 'revision', type: 'number', required: true }),
    // Keyed hashes of the request's key, and of the values that were last saved.
    notPersonal({ name: 'key', type: 'text', required: true, unique: true }),
    notPersonal({ name: 'digest', type: 'text', required: true }),
    modeField,
  ],
}
