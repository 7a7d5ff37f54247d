import type { TextFieldSingleValidation } from 'payload'
import { pictureField } from '@/features/catalog/content/fields'
import { block, blockHeading, blockNote } from '../fields'
import { bar, photo, shape } from '../thumbnail'
import { readVideoLink } from './video-link'

const MAX_LENGTH = 2000

const validate: TextFieldSingleValidation = (value) =>
  !value ||
  (value.length <= MAX_LENGTH && Boolean(readVideoLink(value))) ||
  'Paste the link to one video on YouTube or Vimeo. A channel or a playlist does not work.'

export const video = block({
  slug: 'video',
  interfaceName: 'VideoBlock',
  label: 'Video',
  drawing: [photo(16, 15, 88, 50), bar(51, 31, 18, 18), shape('M57 35l8 5-8 5z', '#fff')],
  fields: [
    blockHeading,
    blockNote,
    {
      name: 'url',
      label: 'Link to the video',
      type: 'text',
      validate,
      admin: {
        description: 'From YouTube or Vimeo. Neither is contacted until a visitor presses play.',
      },
    },
    pictureField('poster', 'Poster picture', 'Optional. Shown until the video plays.'),
  ],
})
