import { listField, pictureField } from '@/features/catalog/content/fields'
import { sampleField } from '@/lib/cms/fields'
import { block, blockHeading, blockNote } from '../fields'
import { bar, dot, lines, panel, shape } from '../thumbnail'

export const people = block({
  slug: 'people',
  interfaceName: 'PeopleBlock',
  label: 'People',
  drawing: [14, 47, 80].flatMap((x) => [
    panel(x, 15, 26, 33),
    dot(x + 13, 29, 5.5, '#857e72'),
    shape(`M${x + 3} 48a10 11 0 0 1 20 0z`, '#857e72'),
    bar(x, 52, 18, 3),
    lines(x, 59, 26, 2),
  ]),
  fields: [
    blockHeading,
    blockNote,
    {
      ...listField('people', { noun: 'Person' }, [
        { name: 'name', type: 'text', required: true, maxLength: 120 },
        { name: 'role', type: 'text', maxLength: 120 },
        { name: 'text', label: 'About them', type: 'textarea', maxLength: 1500 },
        pictureField('picture', 'Portrait', 'Shown upright, around its focal point.'),
        sampleField('Tells visitors that this is not a real person.'),
      ]),
      labels: { singular: 'Person', plural: 'People' },
      maxRows: 40,
    },
  ],
})
