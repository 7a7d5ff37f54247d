import { placesField } from '@/features/catalog/maps/place-fields'
import { block, blockHeading, blockNote } from '../fields'
import { dot, panel, shape, stroke } from '../thumbnail'

const places = placesField('places', { maxRows: 40 })
const hasNoTour = (_page: unknown, { tour }: { tour?: unknown }) => !tour

export const map = block({
  slug: 'map',
  interfaceName: 'MapBlock',
  label: 'Map',
  drawing: [
    panel(12, 12, 96, 56),
    shape('M30 12l6 12-8 10 4 14-10 8 4 12h82V12z', '#fff'),
    stroke('M44 54q6-20 24-20t26-8'),
    dot(44, 54, 2.6),
    dot(68, 34, 2.6),
    dot(94, 26, 2.6),
  ],
  fields: [
    blockHeading,
    blockNote,
    {
      name: 'tour',
      label: 'The route of a tour',
      type: 'relationship',
      relationTo: 'tours',
      maxDepth: 0,
      admin: {
        allowCreate: false,
        description: 'Drawn from the places of its itinerary. Leave empty to set places by hand.',
      },
    },
    { ...places, admin: { ...places.admin, condition: hasNoTour } },
    {
      name: 'isRoute',
      label: 'Join the places with a line, in their order',
      type: 'checkbox',
      admin: { condition: hasNoTour },
    },
  ],
})
