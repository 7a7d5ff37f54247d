import type { About } from '@/payload-types'
import { plain, richText } from './rich-text'
import type { SampleIds } from './types'

export const about = (ids: SampleIds): Partial<About> => ({
  heading: 'About Us',
  intro: 'We take small groups to look closely at buildings that most guidebooks leave out.',
  heroImage: ids.picture('stefano-03'),
  storyHeading: 'Our Story',
  story: richText(
    `Concrete Trails began with a list of addresses: a mosaic behind a tyre shop, a cable-car
    station with a tree growing through it, a holiday house for writers on a mountain lake. Friends
    borrowed the list, then asked us to come along and explain it.`,
    `Our ground is Georgia, Armenia, Moldova and the Baltic states. Each received the same
    standard plans in the Soviet period, and each bent them to its own climate, materials and
    memory. The results range from the dutiful to the astonishing. Few are protected, and many have
    never been properly recorded.`,
    `We have no nostalgia for the system that paid for them. We are interested in the architects,
    engineers and artists who did good work inside it, and in the people who live with that work
    today. Our guests are architects and photographers, and just as often their curious friends.`,
  ),
  approach: {
    heading: 'Our Approach',
    principles: [
      {
        title: 'Fewer places, more time',
        text: plain(`A building takes an hour to begin explaining itself. We plan a few stops a day,
          each for the time when its light is best.`),
      },
      {
        title: 'Small groups',
        text: plain(`Everyone fits in one minibus and around one table. You can hear the guide, and
          nobody stands in your picture for long.`),
      },
      {
        title: 'Local knowledge',
        text: plain(`Our guides and drivers live in the countries we visit. They know who designed a
          building, who uses it now, and whom to ask.`),
      },
      {
        title: 'Ask first, take nothing',
        text: plain(`A place that looks abandoned may be somebody’s home. We go in by the door, with
          permission, and stay out of anything unsafe.`),
      },
    ],
  },
  closing: {
    heading: 'Travel with us',
    buttons: [
      { to: '/tours', label: 'Explore Our Tours' },
      { to: '/contact', label: 'Get in Touch' },
    ],
  },
})
