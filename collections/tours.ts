import type { CollectionConfig } from 'payload'
import { refuseWhileInUse } from '@/features/catalog/content/find-uses'
import { slugFields } from '@/features/catalog/content/slug-fields'
import { dropSampleLabels, renameDepartures } from '@/features/catalog/tours/follow-title'
import {
  keepPrivateTripPrivate,
  notPrivate,
  privateTripField,
  privateTripsForStaff,
  unlessPrivateTrip,
} from '@/features/catalog/tours/private-trips'
import { galleryTab } from '@/features/catalog/tours/tabs/gallery'
import { itineraryTab } from '@/features/catalog/tours/tabs/itinerary'
import { overviewTab } from '@/features/catalog/tours/tabs/overview'
import { peopleTab } from '@/features/catalog/tours/tabs/people'
import { practicalTab } from '@/features/catalog/tours/tabs/practical'
import { removeDocumentsOf } from '@/features/trips/documents/remove-documents'
import { questionsTab } from '@/features/trips/questions/tour-fields'
import { collectionAccess, editors, editorsOrListed } from '@/lib/cms/access'
import { positionField, tickCell } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const Tours: CollectionConfig = {
  slug: 'tours',
  custom: noPersonalData,
  access: privateTripsForStaff(collectionAccess({ read: editorsOrListed, write: editors })),
  defaultSort: ['position', 'createdAt'],
  admin: {
    description: 'Changes save as a draft while you type. Visitors see them once you publish.',
    baseFilter: () => notPrivate,
    useAsTitle: 'title',
    defaultColumns: ['title', '_status', 'slug', 'places', 'updatedAt'],
    listSearchableFields: ['title', 'slug', 'places'],
    components: {
      Description: '/admin-views/content/private-trip#TourDescription',
      edit: { PublishButton: '/admin-views/content/private-trip#PublishTour' },
    },
  },
  versions: { drafts: { autosave: { interval: 800 } }, maxPerDoc: 100 },
  hooks: {
    afterDelete: [removeDocumentsOf('tour')],
    beforeChange: [keepPrivateTripPrivate, dropSampleLabels],
    afterChange: [renameDepartures],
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
    {
      type: 'tabs',
      tabs: [overviewTab, galleryTab, itineraryTab, practicalTab, peopleTab, questionsTab],
    },
    ...slugFields('tours').map(unlessPrivateTrip),
    unlessPrivateTrip({
      name: 'unlisted',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        ...tickCell,
        description:
          'Once published, only people who have the address find the page. It is in no list, menu or search engine, so choose an address that is hard to guess. Its old addresses do not redirect.',
      },
    }),
    privateTripField,
    unlessPrivateTrip(positionField),
  ],
}
