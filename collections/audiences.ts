import type { CollectionConfig, Field } from 'payload'
import { audienceEndpoints } from '@/features/marketing/audiences/endpoints'
import { refuseReversedRanges, warnBeforeDeleting } from '@/features/marketing/audiences/guards'
import { collectionAccess, nobody, owners } from '@/lib/cms/access'
import { dayField, optionsOf, uiField, unlisted, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'
import { countryCode } from '@/providers/geo/countries'

const yesOrNo = (name: string, label: string): Field => ({
  name,
  label,
  type: 'select',
  options: optionsOf({ yes: 'Yes', no: 'No' }),
  admin: { placeholder: 'Either' },
})

const reach = (name: string, label: string) =>
  wholeNumberField({
    name,
    label,
    min: 0,
    max: 1_000_000_000,
    description: 'Your own planning guess.',
  })

export const Audiences: CollectionConfig = {
  slug: 'audiences',
  custom: noPersonalData,
  access: collectionAccess({ read: owners, write: owners }),
  defaultSort: 'createdAt',
  admin: {
    description:
      'A person must meet every criterion that is set. Export and upload an audience under Marketing → Advertising.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'description', 'country', 'updatedAt'],
  },
  hooks: { beforeChange: [refuseReversedRanges], beforeDelete: [warnBeforeDeleting] },
  endpoints: audienceEndpoints,
  fields: [
    { name: 'name', type: 'text', required: true, maxLength: 80 },
    { name: 'description', type: 'text', maxLength: 200 },
    {
      name: 'tours',
      label: 'Tour interest',
      type: 'relationship',
      relationTo: 'tours',
      hasMany: true,
      admin: {
        allowCreate: false,
        description: 'People who asked about, or began to book, any of these.',
      },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'country',
          type: 'text',
          validate: (value: string | null | undefined) =>
            !value ||
            Boolean(countryCode(value)) ||
            'Enter one country, by its name or its ISO code.',
        },
        yesOrNo('verified', 'Verified email'),
        yesOrNo('booked', 'Has booked'),
      ],
    },
    {
      type: 'row',
      fields: [
        dayField({
          name: 'seenFrom',
          label: 'Last in touch from',
          description: 'Their latest inquiry, signup or checkout.',
        }),
        dayField({ name: 'seenTo', label: 'Last in touch until' }),
      ],
    },
    {
      type: 'row',
      fields: [
        reach('reachFrom', 'Estimated reach, from'),
        reach('reachTo', 'Estimated reach, to'),
      ],
    },
    uiField('size', '/admin-views/advertising/live-size#LiveSize', 'sidebar'),
    {
      name: 'colour',
      type: 'select',
      required: true,
      defaultValue: 'slategray',
      options: optionsOf({
        slategray: 'Grey',
        goldenrod: 'Amber',
        steelblue: 'Blue',
        seagreen: 'Green',
        indianred: 'Red',
        mediumpurple: 'Purple',
      }),
      admin: { position: 'sidebar', isClearable: false },
    },
    {
      name: 'onOverview',
      label: 'Show its size on the Overview',
      type: 'checkbox',
      admin: { position: 'sidebar' },
    },
    uiField('inUse', '/admin-views/advertising/in-use#InUse', 'sidebar'),
    // What the API calls a seeded audience.
    {
      name: 'segmentId',
      type: 'text',
      index: true,
      access: { create: nobody, update: nobody },
      hooks: { beforeDuplicate: [() => null] },
      admin: unlisted,
    },
  ],
}
