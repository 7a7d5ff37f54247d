import type { GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { leadsTo, linkFields, linksField, requiredFor } from '@/features/site/menu/fields'
import { editors, globalAccess } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'

const inDialog = { condition: leadsTo('signup', 'download') }

export const Header = shownOnSite<GlobalConfig>({
  slug: 'header',
  custom: { ...noPersonalData, skipsMissingRecords: true },
  label: 'Menu',
  // An entry may name a page that is not public yet.
  access: globalAccess({ read: editors, write: editors }),
  admin: {
    description: 'The links and the button at the top of every page. Saving publishes them.',
  },
  fields: [
    linksField('entries', {
      label: 'Menu',
      maxRows: 12,
      description:
        'Drag them into order. The journal shows once it has an article. On a screen too narrow for them, they fold into a panel.',
      others: { tours: 'A dropdown of all tours', group: 'A dropdown of links' },
      unnamed: ['group'],
      rows: [
        { to: '/' },
        { to: 'tours' },
        { to: '/journal' },
        { to: '/about' },
        { to: '/contact' },
      ],
      more: [linksField('links', { label: 'Links in the dropdown', condition: leadsTo('group') })],
    }),
    {
      name: 'button',
      type: 'group',
      admin: { description: 'Stands after the menu, in your accent colour.' },
      fields: [
        ...linkFields({
          others: { none: 'No button', signup: 'A newsletter signup', download: 'A download' },
          unnamed: ['signup'],
          defaultValue: 'none',
        }),
        {
          name: 'download',
          type: 'relationship',
          relationTo: 'downloads',
          validate: requiredFor(['download'], 'Choose one.'),
          admin: {
            condition: leadsTo('download'),
            description: 'If it is for subscribers, the button opens a signup form.',
          },
        },
        {
          name: 'heading',
          label: 'Heading above the form',
          type: 'text',
          maxLength: 120,
          admin: { ...inDialog, description: 'If empty, the label.' },
        },
        {
          name: 'text',
          label: 'Text above the form',
          type: 'textarea',
          maxLength: 600,
          admin: inDialog,
        },
        {
          name: 'source',
          type: 'text',
          maxLength: 60,
          admin: {
            condition: leadsTo('signup'),
            description: 'What staff see on those who sign up here. If empty, “Header”.',
          },
        },
      ],
    },
  ],
})
