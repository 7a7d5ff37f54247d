import { button, facts, note, paragraph, quote, siteLink } from '../letter'
import { placeholders } from '../placeholders'
import { editableMail, fixedMail } from '../template'
import { SAMPLE_LINK } from './parts'

const quoteMail = (label: string, when: string, wording: { subject: string; body: string }) =>
  editableMail({
    kind: 'quote',
    ...{ label, when, ...wording },
    placeholders: ['name', 'tour', 'dates', 'amount', 'validUntil'],
    sample: {
      party: '2 travellers',
      note: '(Your personal note.)',
      link: SAMPLE_LINK,
      mode: 'live',
    },
    below: (values) => [
      values.note ? quote(values.note) : undefined,
      facts([
        ['Trip', values.tour],
        ['Dates', values.dates],
        ['Party', values.party],
        ['Full price', values.amount],
        ['Valid until', values.validUntil],
      ]),
      button('See your quote', values.link),
      note('The page is private: whoever has this link can read the quote and accept it.'),
    ],
  })

export const inquiryAnswerMails = {
  inquiryReply: fixedMail({
    kind: 'inquiry-reply',
    label: 'Reply to an inquiry',
    when: 'When you reply from an inquiry’s page. You write each one yourself.',
    sample: { subject: 'Your inquiry', body: '(What you wrote.)' },
    write: ({ subject, body }) => ({ subject, body: body.split(/\n\s*\n/).map(paragraph) }),
  }),
  quoteSent: quoteMail('Quote', 'When you send a quote.', {
    subject: 'Your quote: {tour}',
    body: 'Dear {name},\n\nHere is our quote for your trip. On its page you can read the itinerary, ask for changes, or accept it.',
  }),
  quoteRevised: quoteMail('Revised quote', 'When you send a new version of a quote.', {
    subject: 'Your revised quote: {tour}',
    body: 'Dear {name},\n\nWe have revised our quote for your trip. This version replaces the earlier one.',
  }),
}

export const quoteChangesAsked = fixedMail({
  kind: 'quote-notification',
  label: 'Changes to a quote',
  when: 'When a client asks for changes to a quote.',
  sample: {
    id: '',
    name: placeholders.name.sample,
    title: placeholders.tour.sample,
    version: 1,
    message: '(What they wrote.)',
    mode: 'live',
  },
  write: ({ id, name, title, version, message }) => ({
    subject: `${name} asks for changes to a quote`,
    heading: 'Changes to a quote',
    body: [
      facts([
        ['From', name],
        ['Quote', `${title}, version ${version}`],
      ]),
      quote(message),
      button('Open the quote', siteLink(`/admin/collections/quotes/${id}`)),
    ],
  }),
})
