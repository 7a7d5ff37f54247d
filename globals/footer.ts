import type { GlobalConfig } from 'payload'
import { listField } from '@/features/catalog/content/fields'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { defaultRows, linksField } from '@/features/site/menu/fields'
import { editors, globalAccess } from '@/lib/cms/access'
import { webAddressField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const heading = { name: 'heading', type: 'text', required: true, maxLength: 60 } as const

export const Footer = shownOnSite<GlobalConfig>({
  slug: 'footer',
  custom: { ...noPersonalData, skipsMissingRecords: true },
  label: 'Footer',
  // A link may name a page that is not public yet.
  access: globalAccess({ read: editors, write: editors }),
  admin: {
    description:
      'The foot of every page. Saving publishes it. Your name, tagline, email address and company come from Settings → Business details.',
  },
  fields: [
    {
      name: 'text',
      type: 'textarea',
      maxLength: 600,
      admin: { description: 'Under your name and tagline, such as your opening hours.' },
    },
    {
      ...listField(
        'social',
        {
          noun: 'Social link',
          label: 'Social links',
          description:
            'They follow the Facebook and Instagram pages of Settings → Business details.',
        },
        [
          { name: 'label', type: 'text', required: true, maxLength: 60 },
          webAddressField({ name: 'url', label: 'Address', required: true }),
        ],
      ),
      maxRows: 8,
    },
    {
      ...listField('columns', { noun: 'Column', description: 'An empty one is left out.' }, [
        heading,
        linksField('links', { others: { tours: 'Each of your tours' } }),
      ]),
      maxRows: 4,
      defaultValue: defaultRows('columns', [
        { heading: 'Tours', links: defaultRows('tours', [{ to: '/tours' }, { to: 'tours' }]) },
      ]),
    },
    {
      name: 'legal',
      label: 'Legal column',
      type: 'group',
      admin: {
        description:
          'It always has your legal pages, “Find your booking” and the control for visit counting.',
      },
      fields: [
        { ...heading, defaultValue: 'Legal' },
        linksField('links', { label: 'More links', rows: [{ to: '/faq' }] }),
      ],
    },
    {
      name: 'signup',
      label: 'Newsletter signup',
      type: 'group',
      fields: [
        { name: 'isShown', label: 'Show the form', type: 'checkbox', defaultValue: true },
        { ...heading, defaultValue: 'Stay Connected' },
        { name: 'text', type: 'textarea', maxLength: 300 },
      ],
    },
  ],
})
