import type { Tab } from 'payload'
import { listField, optionalRichText } from '@/features/catalog/content/fields'
import { placeFields, placesField } from '@/features/catalog/maps/place-fields'
import { help, wholeNumberField } from '@/lib/cms/fields'

export const itineraryTab: Tab = {
  label: 'Itinerary',
  fields: [
    listField('itinerary', { noun: 'Day', description: 'Days are numbered by their order.' }, [
      { name: 'title', type: 'text', required: true },
      optionalRichText('description'),
      {
        name: 'pictures',
        type: 'upload',
        relationTo: 'gallery-images',
        hasMany: true,
        maxRows: 6,
        ...help('Up to six, shown whole and with their captions.'),
      },
      ...placeFields({
        name: 'placeName',
        label: 'First place',
        ...help(
          'With a position, it carries the day’s number on the map, and booked travellers see its sunrise and sunset.',
        ),
      }),
      placesField('morePlaces', {
        label: 'More places',
        description: 'Where the day goes from there, in order.',
        maxRows: 12,
      }),
      {
        name: 'lodging',
        label: 'Where one sleeps',
        type: 'text',
        maxLength: 200,
        ...help('Such as “A family guesthouse in Mestia” or “The night train”.'),
      },
      {
        name: 'startsPart',
        label: 'Starts a part named',
        type: 'text',
        ...help('Splits a long itinerary: put “Spain” on the first day there.'),
      },
    ]),
    {
      name: 'hideMap',
      label: 'Hide the route map',
      type: 'checkbox',
      ...help('The page draws one as soon as a day has a position.'),
    },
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
