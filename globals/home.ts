import {
  headingField,
  introField,
  listField,
  optionalRichText,
  pictureField,
} from '@/features/catalog/content/fields'
import { blocksField } from '@/features/site/blocks/blocks-field'
import { buttonsField } from '@/features/site/blocks/buttons-field'
import { optionsOf } from '@/lib/cms/fields'
import { pageGlobal } from './page-global'
import { sectionField } from './sections'

const sections = [
  sectionField({ name: 'explore', label: 'Themes', plainHeading: 'What We Explore' }, [
    listField('themes', { noun: 'Theme', description: 'Three look best.' }, [
      { name: 'title', type: 'text', required: true },
      { name: 'text', type: 'textarea' },
      pictureField('picture', 'Picture', 'Shown upright, around its focal point.'),
    ]),
  ]),
  sectionField(
    {
      name: 'tours',
      label: 'Tours',
      plainHeading: 'Our Tours',
      description: 'Every published tour gets a card here, unless it is unlisted.',
    },
    [],
  ),
  sectionField({ name: 'about', label: 'About', plainHeading: 'About Us' }, [
    optionalRichText('text'),
    pictureField('picture', 'Picture', 'Shown beside the text.'),
    buttonsField('Under the text.'),
  ]),
  sectionField({ name: 'closing', label: 'Closing', plainHeading: 'Travel with us' }, [
    { name: 'text', type: 'textarea' },
    {
      type: 'row',
      fields: [
        {
          name: 'tourLabel',
          label: 'Button to a tour',
          type: 'text',
          maxLength: 60,
          admin: { description: 'Its words. If empty, there is no such button.' },
        },
        {
          name: 'tour',
          type: 'relationship',
          relationTo: 'tours',
          admin: { description: 'Where it leads. If empty or unlisted, to the list of tours.' },
        },
      ],
    },
    buttonsField('After the button to a tour.'),
  ]),
]

export const Home = pageGlobal({ slug: 'home', label: 'Home page', path: '/' }, [
  headingField('Welcome'),
  introField,
  pictureField('heroImage', 'Cover picture', 'A wide picture, shown edge to edge.'),
  buttonsField('On the cover. The first is in your accent colour.'),
  blocksField(
    'Add sections of your own. To build the whole page from them, leave out those below.',
  ),
  {
    name: 'blocksPlace',
    label: 'Show the blocks',
    type: 'radio',
    defaultValue: 'last',
    options: optionsOf({ first: 'Right under the cover', last: 'Above the closing section' }),
    admin: { condition: ({ blocks }) => Boolean(blocks?.length) },
  },
  ...sections,
])
