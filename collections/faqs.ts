import type { CollectionConfig } from 'payload'
import { textEditor } from '@/features/content/fields'
import { shownOnSite } from '@/features/content/refresh-pages'
import { policyBlock } from '@/features/policies/policy-block'
import { anyone, collectionAccess, editors } from '@/lib/access'
import { positionField } from '@/lib/fields'

export const Faqs = shownOnSite<CollectionConfig>({
  slug: 'faqs',
  labels: { singular: 'Question', plural: 'FAQ' },
  access: collectionAccess({ read: anyone, write: editors }),
  defaultSort: ['position', 'createdAt'],
  admin: {
    group: 'Content',
    description: 'The questions and answers at /faq.',
    useAsTitle: 'question',
    defaultColumns: ['question', 'position', 'updatedAt'],
    preview: () => '/faq',
  },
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
