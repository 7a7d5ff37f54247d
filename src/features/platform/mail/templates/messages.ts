import { linkedParagraphs, note } from '../letter'
import { fixedMail } from '../template'
import { sampleBooking, viewBooking } from './about-booking'

const written = { subject: 'What to bring', body: '(The text that you wrote.)' }

export const messageMails = {
  messageToBooking: fixedMail({
    kind: 'staff-message',
    label: 'Your message to a booking',
    when: 'When you write to a departure, to chosen bookings or to one booking.',
    sample: { ...sampleBooking, ...written },
    write: ({ subject, body, reference, tour, dates, link }) => ({
      subject,
      body: [...linkedParagraphs(body), viewBooking(link)],
      footer: note(`About your booking ${reference}: ${tour}, ${dates}.`),
    }),
  }),
  messageToPerson: fixedMail({
    kind: 'staff-message',
    label: 'Your message to a person',
    when: 'When you write from a person’s page, and not about a booking.',
    sample: written,
    write: ({ subject, body }) => ({ subject, body: linkedParagraphs(body) }),
  }),
}
