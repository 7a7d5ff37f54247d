import type { CollectionConfig } from 'payload'
import { topicCollection } from '@/features/catalog/journal/topics'

export const Tags: CollectionConfig = topicCollection('tags', {
  noun: 'tag',
  description: 'The journal’s topics. A tag gets a page once a published article has it.',
  fields: [
    {
      name: 'description',
      type: 'textarea',
      maxLength: 300,
      admin: { description: 'Optional. Shown under the heading of its page.' },
    },
  ],
})
