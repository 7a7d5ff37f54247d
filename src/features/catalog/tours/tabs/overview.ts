import type { Tab } from 'payload'
import { listField, optionalRichText, pictureField } from '@/features/catalog/content/fields'
import { help } from '@/lib/cms/fields'

export const overviewTab: Tab = {
  label: 'Overview',
  fields: [
    {
      name: 'title',
      type: 'text',
      required: true,
      maxLength: 120,
      hooks: {
        beforeChange: [
          ({ value, siblingData }) =>
            siblingData._status === 'published' && typeof value === 'string' ? value.trim() : value,
        ],
        beforeDuplicate: [({ value }) => value && `${value} (copy)`],
      },
      ...help('Without dates or price: those come from the departures.'),
    },
    {
      name: 'places',
      type: 'text',
      ...help('Where the tour goes, such as “Portugal and Spain”.'),
    },
    {
      name: 'summary',
      type: 'textarea',
      maxLength: 300,
      ...help('One or two sentences, for the tour’s cards and the top of its page.'),
    },
    pictureField(
      'heroImage',
      'Cover picture',
      'A wide picture for the top of the page and the cards. If empty, the first of the gallery.',
    ),
    optionalRichText('story', 'What the tour is about, and whom it suits.'),
    listField(
      'facts',
      {
        noun: 'Fact',
        label: 'More facts',
        description: 'Dates, duration, group size, places and price are shown by themselves.',
      },
      [
        { name: 'label', type: 'text', required: true },
        { name: 'value', type: 'text', required: true },
      ],
    ),
  ],
}
