import type { Tab } from 'payload'
import { listField, optionalRichText, pictureField } from '@/features/catalog/content/fields'
import { help, sampleField, wholeNumberField } from '@/lib/cms/fields'

export const peopleTab: Tab = {
  label: 'People',
  fields: [
    {
      name: 'photographer',
      label: 'Leader',
      type: 'group',
      ...help('Leave the name empty to leave the section out.'),
      fields: [
        { name: 'name', type: 'text' },
        { name: 'role', type: 'text', ...help('Such as “Mountain guide” or “Historian”.') },
        {
          name: 'heading',
          label: 'Section heading',
          type: 'text',
          maxLength: 80,
          ...help('If empty, “Your Guide”.'),
        },
        optionalRichText('biography'),
        pictureField('picture', 'Picture', 'A portrait, or a piece of their work.'),
        sampleField('Tells visitors that this is not a real person.'),
      ],
    },
    listField(
      'reviews',
      {
        noun: 'Review',
        label: 'Reviews from elsewhere',
        description:
          'Only words that a guest has really written. They are shown as not verified, and do not count in the tour’s rating.',
      },
      [
        { name: 'author', type: 'text', required: true },
        { name: 'quote', type: 'textarea', required: true },
        wholeNumberField({ name: 'stars', label: 'Stars', min: 1, max: 5 }),
        {
          name: 'source',
          type: 'text',
          maxLength: 80,
          ...help('Where it was written, such as “Tripadvisor” or “an email to us”.'),
        },
        sampleField('Tells visitors that no guest wrote this.'),
      ],
    ),
  ],
}
