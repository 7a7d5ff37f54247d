import type { CollectionConfig } from 'payload'
import { pictureField } from '@/features/catalog/content/fields'
import { topicCollection } from '@/features/catalog/journal/topics'
import { sampleField } from '@/lib/cms/fields'

export const Authors: CollectionConfig = topicCollection('authors', {
  noun: 'author',
  description: 'The people whom articles name. They need no account, and get none.',
  fields: [
    {
      name: 'biography',
      type: 'textarea',
      maxLength: 600,
      admin: {
        description: 'Two or three sentences, shown under their articles and on their page.',
      },
    },
    pictureField('picture', 'Picture', 'Shown as a square.'),
    sampleField('Tells visitors that this is not a real person.', 'sidebar'),
  ],
})
