import { policyPart, richText } from './rich-text'
import type { SampleIds } from './types'

export const faqs = (ids: SampleIds) => ({
  booking: {
    position: 10,
    question: 'How do I book, and when do I pay?',
    answer: richText(
      `Choose a departure on the tour’s page and follow the steps there, or write to us and we will
      make the booking for you. If a departure is full, join its waiting list. All prices are in
      euros, for one person.`,
      policyPart(ids.policy('group'), 'payment'),
      policyPart(ids.policy('private'), 'payment'),
    ),
  },
  cancelling: {
    position: 20,
    question: 'What happens if I have to cancel?',
    answer: richText(
      `Tell us in writing as soon as you know. Your refund depends on how many days remain before
      the tour starts. If we cancel, you choose between another departure and all your money back.`,
      policyPart(ids.policy('group'), 'cancellation'),
      policyPart(ids.policy('private'), 'cancellation'),
    ),
  },
  included: {
    position: 30,
    question: 'What does the price include?',
    answer: richText(
      `Hotels with breakfast, transport during the tour, an English-speaking guide, guidance with
      your photography and bottled water. Some tours add lunches or a transfer; each tour’s page has
      the full list.`,
      `You pay for your own flights, insurance, visas, other food and drinks, gratuities and
      personal expenses.`,
    ),
  },
  who: {
    position: 40,
    question: 'Who can come? Do I need to be a photographer?',
    answer: richText(
      `Anyone aged 12 or over may travel. Whoever makes the booking must be an adult, and travellers
      under 18 come with one. You need no knowledge of architecture, and a phone is camera enough.`,
      `You should be comfortable on your feet for several hours, on stairs and broken ground. If you
      are unsure, ask us and we will describe the hardest day.`,
    ),
  },
  private: {
    position: 50,
    question: 'Can you arrange a private tour?',
    answer: richText(
      `Yes, for 1 to 15 people, on one of our routes or on one drawn up for you. Send us your dates
      and interests. We answer email within 24 hours, and follow with a route and a price.`,
    ),
  },
  meeting: {
    position: 60,
    question: 'Where do we meet, and when will I hear the details?',
    answer: richText(
      'We meet at the first hotel, on the evening before the tour starts. You will receive:',
      [
        'A confirmation by email, within minutes of paying',
        'The itinerary and a preparation guide, 2 weeks before',
        'Your coordinator’s contact details, 1 week before',
        'The pickup time and place, 24 to 48 hours before',
      ],
    ),
  },
})
