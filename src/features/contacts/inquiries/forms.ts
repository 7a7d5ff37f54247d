import type { Notice } from '@/ui/toast'
import type { FormValues } from '@/ui/use-form'

/** What a form is about. The page that shows the form supplies it. */
export type Subject = {
  source: string
  tourId?: string
  tourTitle?: string
  departureId?: string
  heading?: string | null
  /** What the operator calls a tour. */
  noun?: string
  note?: string
}

type InquiryFormKind = {
  path: '/api/inquiries' | '/api/contact' | '/api/waiting-list'
  extraFields?: 'subject' | 'party'
  messageRequired: boolean
  submitLabel: string
  /** Changes to what was typed, before it is sent. */
  compose?: (values: FormValues, subject: Subject) => FormValues
  success: (values: FormValues, answer: { message: string }, subject: Subject) => Notice
  failure: Notice
}

const paragraphs = (...parts: (string | null | undefined)[]) =>
  parts.filter((part) => part?.trim()).join('\n\n')

const sent = (description: string): Notice => ({ title: 'Message sent successfully!', description })
const notSent: Notice = { title: 'Error', description: 'Failed to send message. Please try again.' }
const contactNotSent: Notice = { title: 'Error sending message. Please try again.' }

const kinds = {
  contact: {
    path: '/api/contact',
    messageRequired: true,
    submitLabel: 'Send Message',
    success: () => ({ title: 'Thank you for your message! We will get back to you soon.' }),
    failure: contactNotSent,
  },
  faq: {
    path: '/api/inquiries',
    extraFields: 'subject',
    messageRequired: true,
    submitLabel: 'Send Message',
    success: ({ email }) => sent(`We'll get back to you soon at ${email}`),
    failure: notSent,
  },
  interest: {
    path: '/api/contact',
    messageRequired: false,
    submitLabel: 'Send Message',
    compose: ({ message }, { tourTitle }) => ({
      message: `Interest in ${tourTitle}: ${message}`,
      tourInterest: tourTitle,
    }),
    success: () => ({ title: 'Thank you for your interest! We will contact you soon.' }),
    failure: contactNotSent,
  },
  tour: {
    path: '/api/inquiries',
    messageRequired: false,
    submitLabel: 'Send Inquiry',
    compose: ({ name, message }, { heading, noun = 'tour' }) => ({
      name: name?.trim() || 'Tour Interest',
      message: paragraphs(heading, message?.trim() || `I am interested in this ${noun}.`),
    }),
    success: (_values, _answer, { noun = 'tour' }) =>
      sent(`We'll get back to you soon about the ${noun}.`),
    failure: notSent,
  },
  question: {
    path: '/api/inquiries',
    messageRequired: true,
    submitLabel: 'Send Message',
    compose: ({ message }, { heading }) => ({ message: paragraphs(heading, message) }),
    success: () => sent("We'll get back to you soon."),
    failure: notSent,
  },
  waiting: {
    path: '/api/waiting-list',
    extraFields: 'party',
    messageRequired: false,
    submitLabel: 'Join the List',
    compose: (_, { departureId }) => ({ departureId }),
    success: (_, { message }) => sent(message),
    failure: notSent,
  },
  reserve: {
    path: '/api/inquiries',
    extraFields: 'party',
    messageRequired: false,
    submitLabel: 'Send Booking Request',
    compose: ({ message, groupSize }, { note }) => ({
      message: paragraphs(message, groupSize && `Travellers: ${groupSize}`, note),
    }),
    success: () => ({
      title: 'Booking request sent!',
      description: "We'll contact you soon to confirm your reservation.",
    }),
    failure: { title: 'Error', description: 'Failed to send booking request. Please try again.' },
  },
} satisfies Record<string, InquiryFormKind>

export type FormKind = keyof typeof kinds
export const inquiryForms: Record<FormKind, InquiryFormKind> = kinds

export function missingNotice(empty: string[], messageRequired: boolean): Notice {
  if (!messageRequired && empty.join() === 'email')
    return { title: 'Please enter your email address' }
  return {
    title: 'Please fill in required fields',
    description: messageRequired
      ? 'Name, email, and message are required'
      : 'Name and email are required',
  }
}
