import { block, blockHeading, blockNote } from '../fields'
import { bar, lines, photo } from '../thumbnail'

export const tours = block({
  slug: 'tours',
  interfaceName: 'ToursBlock',
  label: 'Tours',
  drawing: [12, 45, 78].flatMap((x) => [
    photo(x, 18, 30, 21),
    bar(x, 43, 20, 3),
    lines(x, 50, 30, 3),
  ]),
  fields: [
    blockHeading,
    blockNote,
    {
      name: 'tours',
      type: 'relationship',
      relationTo: 'tours',
      hasMany: true,
      maxDepth: 0,
      admin: {
        allowCreate: false,
        placeholder: 'All tours',
        description: 'If empty, all tours. An unpublished or unlisted tour is never shown.',
      },
    },
  ],
})
