import type { CollectionConfig } from 'payload'
import { bookingField } from '@/features/sales/bookings/booking-field'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { modeField } from '@/lib/cms/fields'
import { neverChanged } from '@/lib/cms/never-changed'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/**
 * Each signature of a waiver. Staff reach them on the booking. The names are not erased with the
 * travel details, because a claim can come years later.
 */
export const Signatures: CollectionConfig = {
  slug: 'signatures',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  hooks: { beforeOperation: [neverChanged('A signature cannot be changed.')] },
  fields: [
    bookingField(),
    notPersonal({ name: 'traveller', type: 'text', required: true }),
    // The text exactly as it was shown, its hash, and the tour and dates that it was signed for.
    notPersonal({ name: 'text', type: 'textarea', required: true }),
    notPersonal({ name: 'waiver', type: 'text', required: true }),
    notPersonal({ name: 'trip', type: 'text', required: true }),
    notPersonal({ name: 'signedAt', type: 'date', required: true }),
    notPersonal({ name: 'byGuardian', type: 'checkbox', required: true }),
    notPersonal({ name: 'link', type: 'select', required: true, options: ['booking', 'own'] }),
    personal(
      sealedField('travel details', { name: 'travellerName', type: 'text', required: true }),
    ),
    personal(sealedField('travel details', { name: 'signedName', type: 'text', required: true })),
    // The traveller's own address, if the copy went there.
    personal({ name: 'email', type: 'text', index: true }),
    modeField,
  ],
}
