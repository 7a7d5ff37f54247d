import { sampleField } from '@/lib/cms/fields'
import { block } from '../fields'
import { bar, lines, shape } from '../thumbnail'

export const quote = block({
  slug: 'quote',
  interfaceName: 'QuoteBlock',
  label: 'Quotation',
  drawing: [
    shape('M14 34v-6l4-7h3l-2 7h2v6zm9 0v-6l4-7h3l-2 7h2v6z'),
    ...[68, 62, 40].map((width, line) => bar(38, 23 + line * 9, width)),
    lines(38, 55, 26, 1),
  ],
  fields: [
    {
      name: 'quote',
      label: 'Quotation',
      type: 'textarea',
      maxLength: 1000,
      admin: { description: 'Quotation marks are added for you.' },
    },
    {
      type: 'row',
      fields: [
        { name: 'author', label: 'Who said it', type: 'text', maxLength: 120 },
        { name: 'source', label: 'Where, or who they are', type: 'text', maxLength: 200 },
      ],
    },
    sampleField('Tells visitors that nobody really said this.'),
  ],
})
