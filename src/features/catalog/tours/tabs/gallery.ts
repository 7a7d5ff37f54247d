import type { Tab } from 'payload'
import { help } from '@/lib/cms/fields'

export const galleryTab: Tab = {
  label: 'Gallery',
  fields: [
    {
      name: 'gallery',
      type: 'upload',
      relationTo: 'gallery-images',
      hasMany: true,
      ...help('Drop many photos here at once, then drag them into order.'),
    },
    {
      name: 'shuffleGallery',
      label: 'Shuffle on each visit',
      type: 'checkbox',
      defaultValue: false,
    },
    {
      name: 'pinFirstPicture',
      label: 'Keep the first picture first',
      type: 'checkbox',
      defaultValue: false,
      admin: { condition: (tour) => tour.shuffleGallery },
    },
    {
      name: 'showTwoAtATime',
      label: 'Show two pictures at a time',
      type: 'checkbox',
      defaultValue: false,
      ...help('The fullscreen view always shows one.'),
    },
  ],
}
