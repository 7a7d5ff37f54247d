import type { CollectionConfig } from 'payload'
import { fileEndpoints } from '@/features/platform/files/endpoints'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { notPersonal, sensitive } from '@/lib/cms/privacy'

/** Documents, downloads, attachments and travellers' uploads. Their sealed bytes are in the media store. */
export const Files: CollectionConfig = {
  slug: 'files',
  access: collectionAccess({ read: staff, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true, useAsTitle: 'name' },
  endpoints: fileEndpoints,
  fields: [
    sensitive({ name: 'name', type: 'text', required: true }),
    notPersonal({ name: 'contentType', type: 'text', required: true }),
    notPersonal({ name: 'bytes', type: 'number', required: true }),
    // Only such a file can be given to visitors.
    notPersonal({ name: 'isDownload', type: 'checkbox' }),
    // When, and how often, a record has been given the file.
    notPersonal({ name: 'claimedAt', type: 'date' }),
    notPersonal({ name: 'claims', type: 'number' }),
    // Set before the bytes are deleted, so that nothing can claim it meanwhile.
    notPersonal({ name: 'isRemoved', type: 'checkbox' }),
  ],
}
