import type { ArrayField } from 'payload'
import { linksField } from '@/features/site/menu/fields'

export const buttonsField = (description: string): ArrayField => ({
  ...linksField('buttons', { maxRows: 2, description }),
  labels: { singular: 'Button', plural: 'Buttons' },
})
