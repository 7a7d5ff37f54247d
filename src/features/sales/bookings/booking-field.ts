import { notPersonal } from '@/lib/cms/privacy'

/** Ties a record to its booking, with which it is then exported and erased. */
export const bookingField = () =>
  notPersonal({
    name: 'booking',
    type: 'relationship',
    relationTo: 'bookings',
    required: true,
    index: true,
  })
