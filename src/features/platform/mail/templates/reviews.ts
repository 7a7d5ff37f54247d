import { button, facts, note, paragraph, quote, siteLink } from '../letter'
import { placeholders } from '../placeholders'
import { fixedMail } from '../template'
import { bookingMail, TRIP_AND_NAME } from './about-booking'
import { SAMPLE_LINK } from './parts'

export const reviewRequest = bookingMail({
  kind: 'review-request',
  label: 'Review request',
  when: '3 days after the tour, once for each booking, unless the owner has switched it off.',
  subject: 'How was {tour}?',
  body: 'Dear {name},\n\nThank you for travelling with us. Would you tell us how {tour} was? Good or bad, it helps us and those who are thinking of coming. It takes two minutes.',
  placeholders: [...TRIP_AND_NAME],
  sample: { reviewLink: SAMPLE_LINK },
  below: ({ reviewLink }) => [
    button('Write a review', reviewLink),
    note(
      'We ask only this once. Your review is shown only if you allow it. Keep this mail: the same link lets you withdraw it.',
    ),
  ],
})

export const newReview = fixedMail({
  kind: 'review-notification',
  label: 'New review',
  when: 'When a traveller writes a review.',
  sample: {
    id: '',
    mode: 'live',
    stars: 5,
    text: '(What they wrote.)',
    name: 'Sam',
    isPermitted: true,
    booker: placeholders.name.sample,
    tour: placeholders.tour.sample,
    dates: placeholders.dates.sample,
  },
  write: ({ id, stars, text, name, isPermitted, booker, tour, dates }) => ({
    subject: `New review of ${tour}: ${stars} of 5`,
    heading: 'New review',
    body: [
      facts([
        ['Tour', tour],
        ['Dates', dates],
        ['Rating', `${stars} of 5`],
        ['From', booker],
        ['Shown as', isPermitted && name],
      ]),
      quote(text),
      paragraph(
        isPermitted
          ? 'They allow you to show it. It appears on the tour’s page, if that is published.'
          : 'It is for you only: they have not allowed you to show it.',
      ),
      button('Open the review', siteLink(`/admin/collections/reviews/${id}`)),
    ],
  }),
})
