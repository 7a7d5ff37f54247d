import type { CollectionConfig } from 'payload'
import { pictureField } from '@/features/catalog/content/fields'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { downloadEndpoints } from '@/features/catalog/downloads/endpoints'
import { keepFile } from '@/features/catalog/downloads/keep-file'
import { filesField } from '@/features/platform/files/field'
import { collectionAccess, editors } from '@/lib/cms/access'
import { optionsOf, uiField, unlisted } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Downloads = shownOnSite<CollectionConfig>({
  slug: 'downloads',
  custom: noPersonalData,
  access: collectionAccess({ read: editors, write: editors }),
  disableDuplicate: true,
  admin: {
    description:
      'PDFs for visitors, such as a brochure. Offer one with a Download block, the header button or an announcement.',
    useAsTitle: 'title',
    defaultColumns: ['title', 'givenTo', 'fileName', 'updatedAt'],
  },
  endpoints: downloadEndpoints,
  hooks: {
    beforeChange: [keepFile],
    beforeDelete: [refuseWhileInUse('download', 'Remove it there first.')],
  },
  fields: [
    { name: 'title', type: 'text', required: true, maxLength: 120 },
    {
      ...filesField({ name: 'file', label: 'PDF' }),
      required: true,
      maxDepth: 0,
      admin: {
        disableBulkEdit: true,
        disableListColumn: true,
        disableListFilter: true,
        components: { Field: '/admin-views/downloads/file-field#FileField' },
      },
    } as ReturnType<typeof filesField>,
    {
      name: 'description',
      type: 'textarea',
      maxLength: 400,
      admin: { description: 'Optional. A sentence or two on what is in it.' },
    },
    pictureField('picture', 'Picture', 'Optional. Its cover, or a picture from it.'),
    {
      name: 'givenTo',
      label: 'Who gets it',
      type: 'radio',
      required: true,
      defaultValue: 'subscribers',
      options: optionsOf({
        subscribers: 'Those who confirm a newsletter signup',
        anyone: 'Anyone, for free',
      }),
      admin: {
        position: 'sidebar',
        layout: 'vertical',
        description: 'A subscriber’s link does not expire, and also works if it is passed on.',
      },
    },
    uiField('mailNotice', '/admin-views/downloads/no-mail-notice#NoMailNotice', 'sidebar'),
    { name: 'fileName', label: 'File', type: 'text', admin: { condition: () => false } },
    { name: 'bytes', type: 'number', admin: unlisted },
  ],
})
