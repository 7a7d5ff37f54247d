import {
  headingField,
  introField,
  listField,
  optionalRichText,
  pictureField,
} from '@/features/catalog/content/fields'
import { blocksField } from '@/features/site/blocks/blocks-field'
import { pageGlobal } from './page-global'
import { closingField } from './sections'

export const About = pageGlobal({ slug: 'about', label: 'About page', path: '/about' }, [
  headingField('About Us'),
  introField,
  pictureField('heroImage', 'Cover picture', 'A wide picture, shown edge to edge.'),
  {
    name: 'storyHeading',
    label: 'Heading of the story',
    type: 'text',
    custom: { withoutSample: 'Our Story' },
  },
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
  blocksField('Add sections of your own, such as your team. They follow the approach.'),
  closingField('closing'),
])
