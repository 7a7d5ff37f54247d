import type { Block } from 'payload'
import { listed } from '@/lib/cms/access'

export const tourCardBlock: Block = {
  slug: 'tourCard',
  interfaceName: 'TourCardBlock',
  labels: { singular: 'Tour card', plural: 'Tour cards' },
  admin: { disableBlockName: true },
  fields: [
    {
      name: 'tour',
      type: 'relationship',
      relationTo: 'tours',
      required: true,
      filterOptions: listed,
      admin: { allowCreate: false, description: 'Shows its picture, next dates and price.' },
    },
  ],
}
