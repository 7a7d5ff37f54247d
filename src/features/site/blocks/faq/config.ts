import { block, blockHeading, blockNote } from '../fields'
import { bar, lines, stroke } from '../thumbnail'

export const faq = block({
  slug: 'faq',
  interfaceName: 'FaqBlock',
  label: 'Questions and answers',
  drawing: [
    bar(12, 16, 56, 3),
    lines(12, 24, 76, 2),
    bar(12, 37, 96, 0.4),
    bar(12, 43, 44, 3),
    bar(12, 52, 96, 0.4),
    bar(12, 58, 62, 3),
    stroke('M102 17.5h6M102 44.5h6m-3-3v6M102 59.5h6m-3-3v6'),
  ],
  fields: [
    blockHeading,
    blockNote,
    {
      name: 'questions',
      type: 'relationship',
      relationTo: 'faqs',
      hasMany: true,
      maxDepth: 0,
      admin: {
        placeholder: 'The whole FAQ',
        description: 'If empty, the whole FAQ. Only published questions are shown.',
      },
    },
  ],
})
