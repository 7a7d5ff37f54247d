import type { CollectionConfig } from 'payload'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { notPersonal, personal, sensitive } from '@/lib/cms/privacy'

/** What staff note about a person, on that person's page. */
export const PersonNotes: CollectionConfig = {
  slug: 'person-notes',
  labels: { singular: 'Note on a person', plural: 'Notes on people' },
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  fields: [
    personal({ name: 'email', type: 'text', required: true, index: true }),
    // The id of the record that gave the address.
    notPersonal({ name: 'record', type: 'text', required: true }),
    sensitive({ name: 'text', type: 'textarea' }),
    notPersonal({ name: 'author', type: 'text', required: true }),
    notPersonal({ name: 'writtenAt', type: 'date', required: true }),
    // A keyed hash of the request, so that a double click adds one note.
    notPersonal({ name: 'key', type: 'text', required: true, unique: true }),
  ],
}
