import { block, blockHeading, blockNote } from '../fields'
import { bar, lines, outline } from '../thumbnail'

export const dates = block({
  slug: 'dates',
  interfaceName: 'DatesBlock',
  label: 'Dates and prices',
  drawing: [18, 34, 50].flatMap((y) => [
    bar(12, y + 3, 32, 3),
    lines(54, y + 4, 12, 1),
    lines(72, y + 4, 12, 1),
    outline(92, y, 16, 9),
    bar(12, y + 12, 96, 0.4),
  ]),
  fields: [
    blockHeading,
    blockNote,
    {
      name: 'tour',
      type: 'relationship',
      relationTo: 'tours',
      maxDepth: 0,
      admin: {
        allowCreate: false,
        placeholder: 'All tours',
        description:
          'If empty, the departures of all tours. The block is left out while there are none to book or wait for.',
      },
    },
  ],
})
