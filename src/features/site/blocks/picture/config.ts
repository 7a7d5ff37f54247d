import { pictureField } from '@/features/catalog/content/fields'
import { block } from '../fields'
import { lines, photo } from '../thumbnail'

export const picture = block({
  slug: 'picture',
  interfaceName: 'PictureBlock',
  label: 'Full-width picture',
  drawing: [photo(0, 10, 120, 54), lines(12, 68, 30, 1)],
  fields: [
    pictureField(
      'picture',
      'Picture',
      'Shown edge to edge with its caption. If it is taller than the screen, it is cropped around its focal point.',
    ),
  ],
})
