import type { Home } from '@/payload-types'
import { plain, richText } from './rich-text'
import type { SampleIds } from './types'

export const home = (ids: SampleIds): Partial<Home> => ({
  heading: 'Take the concrete road east',
  intro: plain(`Small-group architecture and photography tours of Soviet modernism, monumental art
    and abandoned places in Georgia, Armenia and Moldova.`),
  heroImage: ids.picture('georgia-06'),
  buttons: [{ to: '/tours', label: 'Explore Our Tours' }],
  explore: {
    heading: 'What We Explore',
    themes: [
      {
        title: 'Soviet Architecture',
        text: plain(`Ministries, circuses and housing towers from the decades when architects far
          from Moscow found room to experiment, and the mosaics made to go with them.`),
        picture: ids.picture('georgia-13'),
      },
      {
        title: 'Historical Sites',
        text: plain(`The monasteries, memorials and merchants’ streets that those architects grew up
          with, and quoted more often than they were meant to.`),
        picture: ids.picture('stefano-02'),
      },
      {
        title: 'Abandoned Places',
        text: plain(`Sanatoria, factories and observatories that outlived the state that built them,
          visited with permission and left as we found them.`),
        picture: ids.picture('georgia-10'),
      },
    ],
  },
  tours: { heading: 'Our Photography Tours' },
  about: {
    heading: 'About Us',
    text: richText(
      `We are a small operator with one subject: what was built on the edges of the Soviet Union,
      and what has become of it since.`,
      `We walk every route before we offer it, work with guides who live there, and keep each group
      to a single minibus. That leaves time to wait for the light, or for the person with the key.`,
    ),
    picture: ids.picture('moldova-04'),
    buttons: [{ to: '/about', label: 'Learn More About Us' }],
  },
  closing: {
    heading: 'Come and see for yourself',
    text: plain(`These buildings are being sold, restored and demolished, a few more each year. Join
      a tour, or tell us what you would like to see.`),
    tourLabel: 'Book Architecture Tour',
    tour: ids.tour('stefano-tour'),
    buttons: [{ to: '/contact', label: 'Get in Touch' }],
  },
})
