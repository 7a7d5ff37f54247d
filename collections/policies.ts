import type { CollectionConfig } from 'payload'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { anyone, collectionAccess, owners } from '@/lib/cms/access'
import { euroField, sampleField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Policies = shownOnSite<CollectionConfig>({
  slug: 'policies',
  custom: noPersonalData,
  access: collectionAccess({ read: anyone, write: owners }),
  admin: {
    // Not `hidden` from editors, or Lexical would refuse their policy blocks.
    description:
      'When travellers pay and what they get back. The terms and the FAQ print these figures.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'bookingFeePercent', 'balanceDaysBefore', 'defaultFor', 'isSample'],
  },
  hooks: {
    beforeDelete: [
      refuseWhileInUse('policy', 'Give them another policy first.', [
        { collection: 'departures', field: 'policy', one: 'departure' },
        { collection: 'quotes', field: 'policy', one: 'quote' },
      ]),
    ],
  },
  fields: [
    {
      name: 'name',
      type: 'text',
      required: true,
      admin: { description: 'Visitors see it, as in “Group tours”.' },
    },
    {
      type: 'row',
      fields: [
        wholeNumberField({
          name: 'bookingFeePercent',
          label: 'Booking fee (%)',
          required: true,
          min: 1,
          max: 100,
          defaultValue: 30,
          description: 'Used where a departure has no fixed booking fee.',
        }),
        wholeNumberField({
          name: 'balanceDaysBefore',
          label: 'Balance due (days before)',
          required: true,
          min: 0,
          max: 365,
          defaultValue: 60,
          description: 'From that day on, a new booking pays the full price.',
        }),
      ],
    },
    wholeNumberField({
      name: 'instalments',
      label: 'Instalments',
      min: 2,
      max: 12,
      description:
        'Lets travellers choose to pay the balance in this many parts, the last on its due date. If empty, it is paid at once.',
    }),
    {
      name: 'refundBasis',
      label: 'Refunds are a share of',
      type: 'radio',
      required: true,
      defaultValue: 'paid',
      options: [
        { value: 'paid', label: 'The amount paid' },
        { value: 'price', label: 'The tour price, with the loss capped at what was paid' },
      ],
    },
    {
      name: 'refundTiers',
      type: 'array',
      labels: { singular: 'Tier', plural: 'Tiers' },
      admin: { description: 'With less notice than the shortest tier, nothing is refunded.' },
      validate: (tiers) => {
        const days = Array.isArray(tiers)
          ? tiers.map((tier) => (tier as { minDays?: number }).minDays)
          : []
        return new Set(days).size === days.length || 'Two tiers start on the same day.'
      },
      fields: [
        {
          type: 'row',
          fields: [
            wholeNumberField({
              name: 'minDays',
              label: 'Days of notice, at least',
              required: true,
              min: 0,
              max: 730,
            }),
            wholeNumberField({
              name: 'refundPercent',
              label: 'Refund (%)',
              required: true,
              min: 0,
              max: 100,
            }),
            euroField({ name: 'feeCents', label: 'Minus fees' }),
          ],
        },
      ],
    },
    {
      name: 'defaultFor',
      type: 'select',
      options: [
        { value: 'listed', label: 'Listed departures' },
        { value: 'unlisted', label: 'Unlisted departures' },
      ],
      admin: {
        position: 'sidebar',
        description:
          'Given to a new departure that names no policy. If several claim it, the newest wins.',
      },
    },
    sampleField('Untick once these are your own terms.', 'sidebar'),
  ],
})
