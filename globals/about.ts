import {
  headingField,
  introField,
  listField,
  optionalRichText,
  pictureField,
} from '@/features/catalog/content/fields'
import { pageGlobal } from './page-global'

export const About = pageGlobal({ slug: 'about', label: 'About page', path: '/about' }, [
  headingField('About Us'),
  introField,
  pictureField('heroImage', 'Cover picture', 'A wide picture, shown edge to edge.'),
  optionalRichText('story', 'Who you are, and why you run these tours.'),
  {
    name: 'approach',
    type: 'group',
    admin: { description: 'Shown here and on every tour page.' },
    fields: [
      headingField('Our Approach'),
      listField('principles', { noun: 'Principle' }, [
        { name: 'title', type: 'text', required: true },
        { name: 'text', type: 'textarea', required: true },
      ]),
    ],
  },
])
