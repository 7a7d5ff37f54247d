import type { ContactPage } from '@/payload-types'
import { plain } from './rich-text'
import type { SampleIds } from './types'

export const contactPage = (ids: SampleIds): Partial<ContactPage> => ({
  heading: 'Contact Us',
  intro: plain(`Ask about a tour, a private trip or a building you have been trying to find. Your
    message goes to the people who plan the routes.`),
  replyNote: 'We reply to every email within 24 hours.',
  picture: ids.picture('georgia-02'),
})
