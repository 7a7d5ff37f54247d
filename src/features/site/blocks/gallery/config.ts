import { block, blockHeading, blockNote, picturesField } from '../fields'
import { lines, photo, stroke } from '../thumbnail'

export const gallery = block({
  slug: 'gallery',
  interfaceName: 'GalleryBlock',
  label: 'Gallery',
  drawing: [
    photo(26, 14, 68, 45),
    lines(53, 65, 14, 1),
    stroke('M18 31l-5 5 5 5M102 31l5 5-5 5', 1.5),
  ],
  fields: [
    blockHeading,
    blockNote,
    picturesField(100, 'Drop many photos here at once, then drag them into order.'),
    { name: 'twoAtATime', label: 'Show two pictures at a time', type: 'checkbox' },
  ],
})
