import { optionalRichText } from '@/features/catalog/content/fields'
import { block, blockHeading, picturesField } from '../fields'

export const text = block({
  slug: 'text',
  interfaceName: 'TextBlock',
  label: 'Text with pictures',
  fields: [
    blockHeading,
    optionalRichText('text'),
    picturesField(3, 'Optional. Up to three, shown beside the text.'),
    {
      name: 'pictureSide',
      label: 'Pictures stand',
      type: 'radio',
      defaultValue: 'right',
      options: [
        { value: 'right', label: 'On the right' },
        { value: 'left', label: 'On the left' },
      ],
      admin: { condition: (_page, { pictures }) => Boolean(pictures?.length) },
    },
  ],
})
