import type { Tab } from 'payload'
import { listField, optionalRichText } from '@/features/catalog/content/fields'
import { help, wholeNumberField } from '@/lib/cms/fields'

export const itineraryTab: Tab = {
  label: 'Itinerary',
  fields: [
    listField('itinerary', { noun: 'Day', description: 'Days are numbered by their order.' }, [
      { name: 'title', type: 'text', required: true },
      optionalRichText('description'),
      {
        type: 'row',
        fields: [
          {
            name: 'latitude',
            type: 'number',
            min: -90,
            max: 90,
            ...help(
              'Such as 42.27. With both, booked travellers see the day’s sunrise, sunset and golden hours.',
            ),
          },
          { name: 'longitude', type: 'number', min: -180, max: 180, ...help('Such as 42.70.') },
        ],
      },
      {
        name: 'startsPart',
        label: 'Starts a part named',
        type: 'text',
        ...help('Splits a long itinerary: put “Armenia” on the first day there.'),
      },
    ]),
    {
      name: 'stay',
      label: 'Arrival and departure',
      type: 'group',
      ...help('The page works out the check-in and check-out dates from each departure.'),
      fields: [
        {
          type: 'row',
          fields: [
            wholeNumberField({
              name: 'nightsBefore',
              label: 'Nights before the first day',
              min: 0,
              max: 7,
            }),
            { name: 'checkInPlace', label: 'Check-in place', type: 'text' },
          ],
        },
        {
          type: 'row',
          fields: [
            wholeNumberField({
              name: 'nightsAfter',
              label: 'Nights after the last day',
              min: 0,
              max: 7,
            }),
            { name: 'checkOutPlace', label: 'Check-out place', type: 'text' },
          ],
        },
        {
          name: 'arrivalNote',
          type: 'text',
          ...help('What happens on check-in day, such as a free transfer.'),
        },
      ],
    },
  ],
}
