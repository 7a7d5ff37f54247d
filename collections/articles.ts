import type { CollectionConfig, Field } from 'payload'
import { pictureField } from '@/features/catalog/content/fields'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { slugFields } from '@/features/catalog/content/slug-fields'
import { dateArticle } from '@/features/catalog/journal/date-article'
import { notPrivate } from '@/features/catalog/tours/private-trips'
import { articleAnnouncementEndpoints } from '@/features/marketing/announcements/announce-article'
import { blocksField } from '@/features/site/blocks/blocks-field'
import { collectionAccess, editors, editorsOrPublished } from '@/lib/cms/access'
import { dayAndTime, sampleField, uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const writing: Field[] = [
  {
    name: 'title',
    type: 'text',
    required: true,
    maxLength: 120,
    hooks: { beforeDuplicate: [({ value }) => value && `${value} (copy)`] },
  },
  uiField('focusTitle', '/admin-views/journal/focus-title#FocusTitle'),
  {
    name: 'intro',
    label: 'Standfirst',
    type: 'textarea',
    maxLength: 300,
    admin: { rows: 2, description: 'A sentence or two under the title, and in lists.' },
  },
  {
    ...blocksField(),
    label: 'Body',
    defaultValue: () => [{ blockType: 'text' }],
    // An article is read and written from top to bottom.
    admin: { initCollapsed: false },
  },
  pictureField('heroImage', 'Cover picture', 'A wide picture, for the article, lists and mail.'),
]

export const Articles: CollectionConfig = {
  slug: 'articles',
  custom: noPersonalData,
  access: collectionAccess({ read: editorsOrPublished, write: editors }),
  defaultSort: '-createdAt',
  admin: {
    description:
      'Changes save as a draft while you type. The journal appears at /journal once an article is published.',
    useAsTitle: 'title',
    defaultColumns: ['title', '_status', 'publishedAt', 'authors', 'tags'],
    listSearchableFields: ['title', 'slug', 'intro'],
  },
  versions: { drafts: { autosave: { interval: 800 } }, maxPerDoc: 100 },
  endpoints: articleAnnouncementEndpoints,
  hooks: {
    beforeChange: [dateArticle],
    beforeDelete: [refuseWhileInUse('article', 'To take it off the site, unpublish it instead.')],
  },
  fields: [
    { type: 'tabs', tabs: [{ label: 'Article', fields: writing }] },
    uiField('announce', '/admin-views/journal/announce-panel#AnnouncePanel', 'sidebar'),
    {
      name: 'authors',
      type: 'relationship',
      relationTo: 'authors',
      hasMany: true,
      maxRows: 5,
      admin: { position: 'sidebar' },
    },
    {
      name: 'tags',
      type: 'relationship',
      relationTo: 'tags',
      hasMany: true,
      maxRows: 10,
      admin: { position: 'sidebar' },
    },
    {
      name: 'tours',
      label: 'Related tours',
      type: 'relationship',
      relationTo: 'tours',
      hasMany: true,
      maxRows: 6,
      maxDepth: 0,
      index: true,
      // Not `listed`: a tour that is taken off the site must not keep its articles from being saved.
      filterOptions: notPrivate,
      admin: {
        position: 'sidebar',
        allowCreate: false,
        description:
          'They and the article link to each other, while they are published and listed.',
      },
    },
    {
      name: 'publishedAt',
      label: 'Date',
      type: 'date',
      index: true,
      hooks: { beforeDuplicate: [() => null] },
      admin: {
        position: 'sidebar',
        date: dayAndTime,
        description: 'If empty, the moment at which it is published, by hand or on schedule.',
      },
    },
    ...slugFields('articles'),
    sampleField('Tells visitors that this article is a sample.', 'sidebar'),
  ],
}
