import type { CollectionConfig } from 'payload'
import { contractPdfEndpoint } from '@/features/sales/contracts/endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { modeField } from '@/lib/cms/fields'
import { neverChanged } from '@/lib/cms/never-changed'
import { notPersonal, personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/** Each version of each booking's contract. Staff reach them on the booking. */
export const Contracts: CollectionConfig = {
  slug: 'contracts',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  indexes: [{ fields: ['booking', 'version'], unique: true }],
  admin: { hidden: true },
  endpoints: [contractPdfEndpoint],
  hooks: { beforeOperation: [neverChanged('A contract cannot be changed.')] },
  fields: [
    notPersonal({ name: 'booking', type: 'relationship', relationTo: 'bookings', required: true }),
    notPersonal({ name: 'version', type: 'number', required: true }),
    notPersonal({ name: 'issuedAt', type: 'date', required: true }),
    notPersonal({ name: 'particulars', type: 'text', required: true }),
    // All that the PDF prints, as JSON. Sealed, because it has the special requests.
    personal(sealedField('travel details', { name: 'paper', type: 'textarea', maxLength: 1e7 })),
    modeField,
  ],
}
