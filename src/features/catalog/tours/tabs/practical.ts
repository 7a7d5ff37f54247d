import type { Tab, TextareaField } from 'payload'
import { listField, optionalRichText } from '@/features/catalog/content/fields'
import { help, uiField } from '@/lib/cms/fields'
import { PRACTICAL_FACTS } from '../practical-facts'

export const practicalTab: Tab = {
  label: 'Practical',
  fields: [
    listField('included', { noun: 'Item', description: 'What the price covers.' }, [
      { name: 'item', type: 'text', required: true },
    ]),
    listField('excluded', { noun: 'Item', description: 'What travellers pay for themselves.' }, [
      { name: 'item', type: 'text', required: true },
    ]),
    {
      name: 'practical',
      label: 'Before booking',
      type: 'group',
      ...help(
        'Shown on the page, before paying, and in each contract. The group size comes from the departure. A one-day tour needs none of it.',
      ),
      fields: Object.entries(PRACTICAL_FACTS).map(
        ([name, [label, description]]): TextareaField => ({
          name,
          label,
          type: 'textarea',
          maxLength: 2000,
          ...help(description),
        }),
      ),
    },
    optionalRichText(
      'logistics',
      'Who organises the tour, how the group travels, what to expect. Your email address follows it.',
    ),
    {
      name: 'inquiry',
      label: 'Labels on inquiries',
      type: 'group',
      // Not copied to a duplicate: these name the tour, so the copy's inquiries would look like the
      // original's.
      hooks: { beforeDuplicate: [() => ({})] },
      ...help('Optional. Staff see these on messages sent from this tour’s page.'),
      fields: [
        {
          name: 'source',
          type: 'text',
          maxLength: 200,
          ...help('If empty, the title followed by “Page”.'),
        },
        {
          name: 'countdownSource',
          label: 'Source for “Reserve Spot”',
          type: 'text',
          maxLength: 200,
          ...help('If empty, the title followed by “- Booking Countdown”.'),
        },
        { name: 'heading', label: 'First line of the message', type: 'text', maxLength: 200 },
      ],
    },
    uiField('documents', '/admin-views/documents/documents-panel#TourDocuments'),
  ],
}
