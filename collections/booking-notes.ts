import type { CollectionConfig } from 'payload'
import { deleteNoteEndpoint } from '@/features/office/timeline/endpoints'
import { bookingField } from '@/features/sales/bookings/booking-field'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/** The notes on a booking's timeline. They are kept apart, so that adding one never saves the booking. */
export const BookingNotes: CollectionConfig = {
  slug: 'booking-notes',
  labels: { singular: 'Note on a booking', plural: 'Notes on bookings' },
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  endpoints: [deleteNoteEndpoint],
  fields: [
    bookingField(),
    personal(sealedField('travel details', { name: 'text', type: 'textarea' })),
    notPersonal({ name: 'author', type: 'text', required: true }),
    notPersonal({ name: 'writtenAt', type: 'date', required: true }),
    // A keyed hash of the request, so that a double click adds one note.
    notPersonal({ name: 'key', type: 'text', required: true, unique: true }),
  ],
}
