import { headingField, introField, pictureField } from '@/features/catalog/content/fields'
import { pageGlobal } from './page-global'

export const Contact = pageGlobal(
  { slug: 'contact-page', label: 'Contact page', path: '/contact' },
  [
    headingField('Contact Us'),
    introField,
    {
      name: 'replyNote',
      type: 'text',
      admin: { description: 'How soon you answer. Also shown on the FAQ page.' },
    },
    pictureField('picture', 'Picture', 'Shown beside the form.'),
  ],
)
