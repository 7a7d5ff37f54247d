import type { CollectionConfig, Tab, TextareaField } from 'payload'
import { listField, optionalRichText, pictureField } from '@/features/catalog/content/fields'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { slugFields } from '@/features/catalog/content/slug-fields'
import { PRACTICAL_FACTS } from '@/features/catalog/tours/practical-facts'
import {
  keepPrivateTripPrivate,
  notPrivate,
  privateTripField,
  privateTripsForStaff,
} from '@/features/catalog/tours/private-trips'
import { restoreVersionEndpoint, stayUnlisted } from '@/features/catalog/tours/restore-version'
import { removeDocumentsOf } from '@/features/trips/documents/remove-documents'
import { questionsTab } from '@/features/trips/questions/tour-fields'
import { collectionAccess, editors, editorsOrListed } from '@/lib/cms/access'
import { positionField, sampleField, tickCell, uiField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const help = (description: string) => ({ admin: { description } })

const overview: Tab = {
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
      ...help('Where the tour goes, such as “Georgia and Armenia”.'),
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

const gallery: Tab = {
  label: 'Gallery',
  fields: [
    {
      name: 'gallery',
      type: 'upload',
      relationTo: 'gallery-images',
      hasMany: true,
      ...help('Drop many photos here at once, then drag them into order.'),
    },
    {
      name: 'shuffleGallery',
      label: 'Shuffle on each visit',
      type: 'checkbox',
      defaultValue: false,
    },
    {
      name: 'pinFirstPicture',
      label: 'Keep the first picture first',
      type: 'checkbox',
      defaultValue: false,
      admin: { condition: (tour) => tour.shuffleGallery },
    },
    {
      name: 'showTwoAtATime',
      label: 'Show two pictures at a time',
      type: 'checkbox',
      defaultValue: false,
      ...help('The fullscreen view always shows one.'),
    },
  ],
}

const itinerary: Tab = {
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

const practical: Tab = {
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

const people: Tab = {
  label: 'People',
  fields: [
    {
      name: 'photographer',
      type: 'group',
      ...help('Leave the name empty to leave the section out.'),
      fields: [
        { name: 'name', type: 'text' },
        { name: 'role', type: 'text', ...help('Such as “Lead photographer”.') },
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

export const Tours: CollectionConfig = {
  slug: 'tours',
  custom: noPersonalData,
  access: privateTripsForStaff(collectionAccess({ read: editorsOrListed, write: editors })),
  defaultSort: ['position', 'createdAt'],
  admin: {
    group: 'Content',
    description: 'Changes save as a draft while you type. Visitors see them once you publish.',
    baseFilter: () => notPrivate,
    useAsTitle: 'title',
    defaultColumns: ['title', 'slug', 'places', '_status', 'unlisted', 'updatedAt'],
    listSearchableFields: ['title', 'slug', 'places'],
    components: {
      edit: { beforeDocumentControls: ['/admin-views/content/unsaved-draft#UnsavedDraft'] },
    },
    preview: ({ id }) => `/preview/${String(id)}`,
    livePreview: {
      url: ({ data }) => (data.id ? `/preview/${data.id}` : null),
      breakpoints: [
        { name: 'phone', label: 'Phone', width: 390, height: 844 },
        { name: 'desktop', label: 'Desktop', width: 1440, height: 900 },
      ],
    },
  },
  versions: { drafts: { autosave: { interval: 800 } }, maxPerDoc: 100 },
  endpoints: [restoreVersionEndpoint],
  hooks: {
    afterDelete: [removeDocumentsOf('tour')],
    beforeChange: [stayUnlisted, keepPrivateTripPrivate],
    beforeDelete: [
      refuseWhileInUse('tour', 'To take it off the site, unpublish it instead.', [
        { collection: 'departures', field: 'tour', one: 'departure' },
        { collection: 'inquiries', field: 'tour', one: 'inquiry', many: 'inquiries' },
        { collection: 'extras', field: 'tour', one: 'extra' },
        { collection: 'discount-codes', field: 'tours', one: 'discount code' },
      ]),
    ],
  },
  fields: [
    { type: 'tabs', tabs: [overview, gallery, itinerary, practical, people, questionsTab] },
    ...slugFields('tours'),
    {
      name: 'unlisted',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        ...tickCell,
        description:
          'Once published, only people who have the address find the page. It is in no list, menu or search engine, so choose an address that is hard to guess. Its old addresses do not redirect.',
      },
    },
    privateTripField,
    positionField,
  ],
}
