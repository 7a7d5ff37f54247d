import type { CollectionConfig } from 'payload'
import { roomTypes } from '@/features/trips/rooms/room-types'
import { bookingField } from '@/features/sales/bookings/booking-field'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { optionsOf } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'

/** Each traveller's place in a departure's rooms. Staff reach them on the departure's page. */
export const Beds: CollectionConfig = {
  slug: 'beds',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  timestamps: false,
  indexes: [{ fields: ['departure', 'traveller'], unique: true }],
  admin: { hidden: true },
  fields: [
    notPersonal({
      name: 'departure',
      type: 'relationship',
      relationTo: 'departures',
      required: true,
    }),
    bookingField(),
    notPersonal({ name: 'traveller', type: 'text', required: true }),
    personal({ name: 'room', type: 'number' }),
    personal({ name: 'roomType', type: 'select', options: optionsOf(roomTypes) }),
  ],
}
