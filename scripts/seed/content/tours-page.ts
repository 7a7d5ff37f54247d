import type { ToursPage } from '@/payload-types'
import { toPage } from './own-pages'
import { plain } from './rich-text'
import type { SampleIds } from './types'

export const toursPage = (ids: SampleIds): Partial<ToursPage> => ({
  heading: 'All Tours',
  intro: plain(`Each tour is guided in English and travels in one minibus. The price covers your
    hotels, including the night before we start and the night after we finish.`),
  tailored: {
    heading: 'Tailored Tours',
    text: plain(`We arrange private tours for 1 to 15 people in Georgia, Armenia, Moldova and the
      Baltics, from a single day in one city to a study trip for a whole practice. Tell us your
      dates and what you want to see, and we will propose a route and a price.`),
    buttons: [
      { to: '/contact', label: 'Get in Touch' },
      ...toPage(ids, 'private-tours', 'More on Private Tours'),
    ],
  },
})
