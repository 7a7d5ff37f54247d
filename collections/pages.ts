import type { CollectionConfig } from 'payload'
import { introField, pictureField } from '@/features/catalog/content/fields'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { slugFields } from '@/features/catalog/content/slug-fields'
import { blocksField } from '@/features/site/blocks/blocks-field'
import { collectionAccess, editors, editorsOrPublished } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'

export const Pages: CollectionConfig = {
  slug: 'pages',
  custom: noPersonalData,
  typescript: { interface: 'ContentPage' },
  access: collectionAccess({ read: editorsOrPublished, write: editors }),
  defaultSort: 'title',
  admin: {
    description:
      'Pages of your own, built from blocks. Changes save as a draft while you type. Visitors see them once you publish.',
    useAsTitle: 'title',
    defaultColumns: ['title', '_status', 'slug', 'updatedAt'],
    listSearchableFields: ['title', 'slug'],
  },
  versions: { drafts: { autosave: { interval: 800 } }, maxPerDoc: 100 },
  hooks: {
    beforeDelete: [refuseWhileInUse('page', 'To take it off the site, unpublish it instead.')],
  },
  fields: [
    {
      type: 'tabs',
      tabs: [
        {
          label: 'Content',
          fields: [
            {
              name: 'title',
              type: 'text',
              required: true,
              maxLength: 120,
              hooks: { beforeDuplicate: [({ value }) => value && `${value} (copy)`] },
            },
            introField,
            pictureField('heroImage', 'Cover picture', 'Optional. A wide picture, edge to edge.'),
            blocksField(),
          ],
        },
      ],
    },
    ...slugFields('pages'),
  ],
}
