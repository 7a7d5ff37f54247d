import type { ToursPage } from '@/payload-types'
import { plain } from './rich-text'

export const toursPage: Partial<ToursPage> = {
  heading: 'All Tours',
  intro: plain(`Each tour is guided in English and travels in one minibus. The price covers your
    hotels, including the night before we start and the night after we finish.`),
  tailored: {
    heading: 'Tailored Tours',
    text: plain(`We arrange private tours for 1 to 15 people in Georgia, Armenia, Moldova and the
      Baltics, from a single day in one city to a study trip for a whole practice. Tell us your
      dates and what you want to see, and we will propose a route and a price.`),
  },
}
