import type { CollectionConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { checkRedirect } from '@/features/catalog/redirects/check-redirect'
import { redirectEndpoints } from '@/features/catalog/redirects/endpoints'
import { pageCollections } from '@/features/platform/page-registry/records'
import { collectionAccess, editors } from '@/lib/cms/access'
import { tickCell, unlisted } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Redirects = shownOnSite<CollectionConfig>({
  slug: 'redirects',
  custom: { ...noPersonalData, locksPaths: true },
  access: collectionAccess({ read: editors, write: editors }),
  disableDuplicate: true,
  defaultSort: ['-updatedAt', 'from'],
  admin: {
    description:
      'Send visitors from an old address to its new one. A page whose address you change here needs no redirect: it keeps its old addresses by itself.',
    useAsTitle: 'from',
    defaultColumns: ['from', 'to', 'isTemporary'],
    listSearchableFields: ['from', 'to'],
    components: {
      beforeListTable: ['/admin-views/redirects/list-parts#ListButtons'],
      afterList: ['/admin-views/redirects/list-parts#MissingSection'],
    },
  },
  endpoints: redirectEndpoints,
  hooks: { beforeChange: [checkRedirect] },
  fields: [
    {
      name: 'from',
      label: 'Old address',
      type: 'text',
      required: true,
      admin: {
        disableBulkEdit: true,
        description:
          'Such as /trips/balkans.html, /?p=123 or a whole link to the old site. /blog/* stands for a whole folder.',
      },
    },
    {
      name: 'to',
      label: 'New address',
      type: 'text',
      admin: {
        description: 'Such as /tours or https://example.org/page.',
        components: { Cell: '/admin-views/redirects/target-cell#TargetCell' },
      },
    },
    {
      name: 'page',
      label: 'Or choose a page',
      type: 'relationship',
      relationTo: pageCollections,
      admin: {
        allowCreate: false,
        disableListColumn: true,
        description: 'The redirect works while the page is published, wherever it moves.',
      },
    },
    {
      name: 'isTemporary',
      label: 'Temporary',
      type: 'checkbox',
      defaultValue: false,
      admin: { ...tickCell, description: 'Search engines then keep the old address.' },
    },
    { name: 'key', type: 'text', unique: true, admin: unlisted },
  ],
})
