import type { CollectionConfig } from 'payload'
import { collectionAccess, nobody, owners } from '@/lib/cms/access'
import { notPersonal } from '@/lib/cms/privacy'

export const AuditLog: CollectionConfig = {
  slug: 'audit-log',
  labels: { singular: 'Audit entry', plural: 'Audit log' },
  access: collectionAccess({ read: owners, write: nobody }),
  defaultSort: '-createdAt',
  lockDocuments: false,
  admin: {
    description: 'Who deleted, exported or erased what, and when. Nobody can change it.',
    useAsTitle: 'summary',
    defaultColumns: ['summary', 'action', 'actor', 'createdAt'],
    listSearchableFields: ['summary', 'actor', 'action', 'record'],
  },
  fields: [
    notPersonal({ name: 'summary', type: 'text', required: true }),
    notPersonal({ name: 'action', type: 'text', required: true, index: true }),
    notPersonal({ name: 'code', type: 'text', admin: { hidden: true } }),
    notPersonal({ name: 'actor', label: 'By', type: 'text', required: true }),
    notPersonal({
      name: 'record',
      type: 'text',
      index: true,
      admin: { description: 'The id of the record concerned.' },
    }),
    notPersonal({
      name: 'person',
      type: 'text',
      index: true,
      admin: { description: 'A keyed hash of the person’s address, never the address itself.' },
    }),
  ],
}
