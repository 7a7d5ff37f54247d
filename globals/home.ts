import {
  headingField,
  introField,
  listField,
  optionalRichText,
  pictureField,
} from '@/features/catalog/content/fields'
import { pageGlobal } from './page-global'

export const Home = pageGlobal({ slug: 'home', label: 'Home page', path: '/' }, [
  headingField('Architecture and photography tours'),
  introField,
  pictureField('heroImage', 'Cover picture', 'A wide picture, shown edge to edge.'),
  {
    name: 'explore',
    label: 'Themes',
    type: 'group',
    fields: [
      headingField('What We Explore'),
      listField('themes', { noun: 'Theme', description: 'Three look best.' }, [
        { name: 'title', type: 'text', required: true },
        { name: 'text', type: 'textarea' },
        pictureField('picture', 'Picture', 'Shown upright, around its focal point.'),
      ]),
    ],
  },
  {
    name: 'tours',
    type: 'group',
    admin: { description: 'Every published tour gets a card here, unless it is unlisted.' },
    fields: [headingField('Our Photography Tours')],
  },
  {
    name: 'about',
    type: 'group',
    fields: [
      headingField('About Us'),
      optionalRichText('text'),
      pictureField('picture', 'Picture', 'Shown beside the text.'),
    ],
  },
  {
    name: 'closing',
    type: 'group',
    fields: [
      headingField('Come and see for yourself'),
      { name: 'text', type: 'textarea' },
      {
        name: 'tour',
        type: 'relationship',
        relationTo: 'tours',
        admin: {
          description:
            'Where “Book Architecture Tour” leads. If empty or unlisted, to the list of tours.',
        },
      },
    ],
  },
])
