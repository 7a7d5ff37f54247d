import type { CollectionConfig } from 'payload'
import { filesField } from '@/features/platform/files/field'
import { documentEndpoints } from '@/features/trips/documents/endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { notPersonal, personal } from '@/lib/cms/privacy'

/** Each is for one tour, one departure or one booking. Staff reach them there. */
export const Documents: CollectionConfig = {
  slug: 'documents',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  endpoints: documentEndpoints,
  fields: [
    personal({ name: 'title', type: 'text', required: true }),
    personal(filesField({ name: 'file' })),
    notPersonal({ name: 'tour', type: 'relationship', relationTo: 'tours', index: true }),
    notPersonal({ name: 'departure', type: 'relationship', relationTo: 'departures', index: true }),
    notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', index: true }),
  ],
}
