import type { ArrayField } from 'payload'
import { linksField } from '@/features/site/menu/fields'

export const buttonsField = (description: string): ArrayField => ({
  ...linksField('buttons', { maxRows: 2, description }),
  labels: { singular: 'Button', plural: 'Buttons' },
  // These suit any operator, so they stay when the samples are removed.
  custom: {
    withoutSample: [
      { to: '/tours', label: 'Explore Our Tours' },
      { to: '/contact', label: 'Get in Touch' },
    ],
  },
})
