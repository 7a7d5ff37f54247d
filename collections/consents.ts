import type { CollectionConfig } from 'payload'
import { collectionAccess, nobody, staff } from '@/lib/cms/access'
import { demoField, emailField } from '@/lib/cms/fields'
import { personal } from '@/lib/cms/privacy'

export const Consents: CollectionConfig = {
  slug: 'consents',
  labels: { singular: 'Advertising consent', plural: 'Advertising consents' },
  access: collectionAccess({ read: staff, write: nobody }),
  defaultSort: '-givenAt',
  lockDocuments: false,
  admin: {
    description:
      'Who agreed to advertising, when, where and in what words. Only confirmed ones count, and only the person can change one.',
    useAsTitle: 'email',
    defaultColumns: ['email', 'status', 'source', 'givenAt'],
  },
  fields: [
    { ...emailField({ required: true }), unique: true },
    personal({
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      options: [
        { value: 'pending', label: 'Awaiting confirmation' },
        { value: 'confirmed', label: 'Confirmed' },
        { value: 'withdrawn', label: 'Withdrawn' },
      ],
    }),
    demoField,
    personal({ name: 'source', type: 'text', required: true }),
    personal({ name: 'wording', type: 'textarea', required: true }),
    personal({ name: 'givenAt', type: 'date', required: true }),
    personal({ name: 'confirmedAt', type: 'date' }),
    personal({ name: 'withdrawnAt', type: 'date' }),
  ],
}
