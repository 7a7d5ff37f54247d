import { optionalRichText } from '@/features/catalog/content/fields'
import { optionsOf } from '@/lib/cms/fields'
import { buttonsField } from '../buttons-field'
import { block, blockHeading, picturesField } from '../fields'
import { bar, lines, photo } from '../thumbnail'

export const text = block({
  slug: 'text',
  interfaceName: 'TextBlock',
  label: 'Text with pictures',
  drawing: [bar(12, 18, 30), lines(12, 28, 40, 7), photo(60, 18, 48, 42)],
  fields: [
    blockHeading,
    optionalRichText('text'),
    picturesField(3, 'Optional. Up to three, shown whole beside the text.'),
    {
      name: 'pictureSide',
      label: 'Show the pictures',
      type: 'radio',
      defaultValue: 'right',
      options: optionsOf({
        right: 'On the right',
        left: 'On the left',
        margin: 'Small, in the margin',
      }),
      admin: { condition: (_page, { pictures }) => Boolean(pictures?.length) },
    },
    buttonsField('Optional. Up to two, under the text.'),
  ],
})
