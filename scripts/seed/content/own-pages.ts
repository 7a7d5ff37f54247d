import type { RequiredDataFromCollectionSlug } from 'payload'
import type { PictureName } from './pictures'
import { plain, richText } from './rich-text'
import type { SampleIds } from './types'

type SamplePage = (ids: SampleIds) => RequiredDataFromCollectionSlug<'pages'>

const picturesOf = (ids: SampleIds, ...names: PictureName[]) =>
  names.flatMap((name) => ids.picture(name) ?? [])

export const toPage = (ids: SampleIds, slug: string, label: string) => {
  const value = ids.page(slug)
  return value ? [{ to: 'record', label, record: { relationTo: 'pages', value } } as const] : []
}

const planning: SamplePage = (ids) => ({
  title: 'How we plan a tour',
  intro: 'A route takes a year to make and a week to travel. This is what happens in that year.',
  blocks: [
    { blockType: 'picture', picture: ids.picture('georgia-12') },
    {
      blockType: 'text',
      heading: 'First, a list',
      text: richText(
        `Every route begins as a list of addresses, gathered from old journals, from postcards and
        from people who remember the scaffolding. About half of them turn out to be car parks.`,
        `We visit the rest twice, in different seasons, and note when the sun reaches each front and
        who keeps the key. A building earns its place if we want to stay longer than we planned.`,
      ),
      pictures: picturesOf(ids, 'moldova-08'),
      pictureSide: 'margin',
    },
    { blockType: 'pair', pictures: picturesOf(ids, 'georgia-04', 'georgia-18') },
    {
      blockType: 'quote',
      quote: 'Leave an hour empty every day. It is the one that people write to us about.',
      source: 'From our notes for new guides',
      isSample: true,
    },
    {
      blockType: 'people',
      heading: 'Who does what',
      people: [
        {
          name: 'The scout',
          role: 'Routes and permissions',
          text: 'Drives each road before we sell it, and drinks the tea that opens a locked hall.',
          picture: ids.picture('stefano-02'),
          isSample: true,
        },
        {
          name: 'The guide',
          role: 'With you all week',
          text: 'Lives in the country, reads its archives, and knows when to stop talking.',
          picture: ids.picture('stefano-07'),
          isSample: true,
        },
      ],
    },
    {
      blockType: 'gallery',
      heading: 'From the scouting trips',
      pictures: picturesOf(
        ids,
        'moldova-03',
        'stefano-09',
        'georgia-21',
        'moldova-09',
        'stefano-06',
      ),
    },
    { blockType: 'tours', heading: 'What came of it' },
    {
      blockType: 'signup',
      heading: 'Hear of the next route',
      note: 'We write when a new one has dates.',
    },
  ],
})

const privateTours: SamplePage = (ids) => ({
  title: 'Private tours',
  intro: plain(`Your dates, your company and your list of buildings, from one day in a city to two
    weeks on the road.`),
  heroImage: ids.picture('stefano-04'),
  blocks: [
    {
      blockType: 'text',
      heading: 'A route of your own',
      text: richText(
        `Some come with one building in mind and let us fill the week around it. Others bring a whole
        office and a reading list. Either way we start with a conversation.`,
        [
          'Tell us when you can travel, and how many you are.',
          'We send a plan for each day, with one price.',
          'Change it until it is right, then accept it online.',
        ],
      ),
      pictures: picturesOf(ids, 'georgia-19'),
      buttons: toPage(ids, 'how-we-plan-a-tour', 'How we plan a tour'),
    },
    {
      blockType: 'map',
      heading: 'Where we start',
      note: 'We meet you at the airport or the station in any of these cities.',
      places: [
        { name: 'Batumi', latitude: 41.64, longitude: 41.64 },
        { name: 'Kutaisi', latitude: 42.27, longitude: 42.7 },
        { name: 'Tbilisi', latitude: 41.72, longitude: 44.79 },
        { name: 'Gyumri', latitude: 40.79, longitude: 43.85 },
        { name: 'Yerevan', latitude: 40.18, longitude: 44.51 },
      ],
    },
    { blockType: 'pair', pictures: picturesOf(ids, 'stefano-05', 'stefano-08') },
    {
      blockType: 'dates',
      heading: 'Or join a group',
      note: 'For one or two travellers, a seat on a set date costs less.',
    },
    { blockType: 'faq', heading: 'Before you ask' },
    {
      blockType: 'inquiry',
      heading: 'Tell us your idea',
      note: 'Rough dates and a few names of places are enough to begin.',
    },
  ],
})

/** By slug. A page can link only to those before it. */
export const ownPages = { 'how-we-plan-a-tour': planning, 'private-tours': privateTours }
