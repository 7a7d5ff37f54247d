import type { CollectionConfig } from 'payload'
import { introField, listField, textEditor } from '@/features/catalog/content/fields'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import {
  keepRequiredPage,
  keepRequiredPagePublished,
  rememberPublishedPath,
  settlePath,
} from '@/features/catalog/drafts/legal-page-hooks'
import { policyBlock } from '@/features/catalog/policies/policy-block'
import { collectionAccess, editors, editorsOrPublished } from '@/lib/cms/access'
import { dayField, sampleField, unlisted } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const LegalPages = shownOnSite<CollectionConfig>({
  slug: 'legal-pages',
  custom: noPersonalData,
  labels: { singular: 'Legal page', plural: 'Legal pages' },
  access: collectionAccess({ read: editorsOrPublished, write: editors }),
  disableDuplicate: true,
  admin: {
    description:
      'The privacy policy, the terms, the standard information form for packages, and pages of your own such as an imprint. Visitors see a draft once you publish it.',
    useAsTitle: 'title',
    defaultColumns: ['title', 'path', 'lastUpdated', '_status', 'isSample'],
  },
  versions: { drafts: true, maxPerDoc: 100 },
  // With drafts, `unique` on the field would ask for a sparse index, which clashes with this one.
  indexes: [{ fields: ['path'], unique: true }],
  hooks: {
    beforeValidate: [settlePath],
    beforeChange: [keepRequiredPagePublished, rememberPublishedPath],
    beforeDelete: [keepRequiredPage],
  },
  fields: [
    { name: 'title', type: 'text', required: true },
    dayField({
      name: 'lastUpdated',
      label: 'Last updated',
      required: true,
      description: 'Shown under the title. Change it when the meaning changes.',
    }),
    introField,
    listField(
      'sections',
      {
        noun: 'Section',
        description:
          'To state fees, due dates or refunds, add a Policy block rather than typing the figures.',
      },
      [
        { name: 'heading', type: 'text', required: true },
        { name: 'body', type: 'richText', required: true, editor: textEditor([policyBlock]) },
      ],
    ),
    {
      name: 'path',
      label: 'Shown at',
      type: 'text',
      required: true,
      // `settlePath` fills it in and checks it, for drafts too.
      validate: () => true as const,
      admin: {
        position: 'sidebar',
        // Without the star, because it may be left empty.
        components: {
          Label: { path: '@payloadcms/ui#FieldLabel', clientProps: { label: 'Shown at' } },
        },
        description:
          'Such as /legal/imprint. If empty, it is made from the title. Once published, the footer links to it, and an old address redirects. The full texts at /terms and /privacy must stay; their short versions at /legal/terms and /legal/privacy are optional. At /legal/package-travel, paste your country’s standard information form: XY becomes your legal name, YZ your insurer, and {insurer contact} how to reach it.',
      },
    },
    { name: 'publishedPaths', type: 'text', hasMany: true, admin: unlisted },
    sampleField(
      'Tells visitors that this text is a sample. Untick once it is your own.',
      'sidebar',
    ),
  ],
})
