import type { CollectionConfig } from 'payload'
import { textEditor } from '@/features/catalog/content/fields'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { policyBlock } from '@/features/catalog/policies/policy-block'
import { collectionAccess, editors, editorsOrPublished } from '@/lib/cms/access'
import { positionField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Faqs = shownOnSite<CollectionConfig>({
  slug: 'faqs',
  custom: noPersonalData,
  labels: { singular: 'Question', plural: 'FAQ' },
  access: collectionAccess({ read: editorsOrPublished, write: editors }),
  defaultSort: ['position', 'createdAt'],
  admin: {
    description: 'The questions and answers at /faq. Visitors see a draft once you publish it.',
    useAsTitle: 'question',
    defaultColumns: ['question', 'position', '_status', 'updatedAt'],
  },
  versions: { drafts: true, maxPerDoc: 100 },
  fields: [
    { name: 'question', type: 'text', required: true },
    {
      name: 'answer',
      type: 'richText',
      required: true,
      editor: textEditor([policyBlock]),
      admin: {
        description:
          'To state fees, due dates or refunds, add a Policy block rather than typing the figures.',
      },
    },
    positionField,
  ],
})
