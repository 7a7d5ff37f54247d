import type { CollectionConfig } from 'payload'
import { introField, listField, textEditor } from '@/features/catalog/content/fields'
import {
  keepRequiredPage,
  keepRequiredPath,
  legalPaths,
} from '@/features/catalog/content/legal-pages'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { policyBlock } from '@/features/catalog/policies/policy-block'
import { anyone, collectionAccess, editors } from '@/lib/cms/access'
import { dayField, sampleField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const LegalPages = shownOnSite<CollectionConfig>({
  slug: 'legal-pages',
  custom: noPersonalData,
  labels: { singular: 'Legal page', plural: 'Legal pages' },
  access: collectionAccess({ read: anyone, write: editors }),
  disableDuplicate: true,
  admin: {
    group: 'Content',
    description:
      'The privacy policy and the terms, each in full and in short, and the standard information form for packages.',
    useAsTitle: 'title',
    defaultColumns: ['title', 'path', 'lastUpdated', 'isSample'],
    preview: ({ path }) => String(path),
  },
  versions: { maxPerDoc: 100 },
  hooks: { beforeChange: [keepRequiredPath], beforeDelete: [keepRequiredPage] },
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
      type: 'select',
      required: true,
      unique: true,
      options: legalPaths,
      admin: {
        position: 'sidebar',
        description:
          'The full texts at /terms and /privacy cannot be moved or deleted. The short versions under /legal are optional. At /legal/package-travel, paste your country’s standard information form: XY becomes your legal name, YZ your insurer, and {insurer contact} how to reach it.',
      },
    },
    sampleField(
      'Tells visitors that this text is a sample. Untick once it is your own.',
      'sidebar',
    ),
  ],
})
