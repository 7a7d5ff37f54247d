import type { Template } from './template'
import { announcement, announcementTest } from './templates/announcements'
import { bookingMails } from './templates/bookings'
import { changeMails } from './templates/changes'
import { contactMails } from './templates/contacts'
import { handOverMails } from './templates/hand-overs'
import { inquiryAnswerMails, quoteChangesAsked } from './templates/quotes'
import { messageMails } from './templates/messages'
import { refundMails } from './templates/refunds'
import { reminderMails } from './templates/reminders'
import { newReview, reviewRequest } from './templates/reviews'
import { staffMails } from './templates/staff'
import { staffBookingMails } from './templates/staff-bookings'
import { travellerMails } from './templates/travellers'
import { waitingListMails } from './templates/waiting-list'
import type { WordingRules } from './wording'

/** Every mail that the site sends, under the headings of the wording screen. */
export const mailGroups = {
  contacts: {
    label: 'Inquiries and newsletter',
    mails: { ...contactMails, ...inquiryAnswerMails, announcement },
  },
  bookings: { label: 'Booking and paying', mails: bookingMails },
  travellers: { label: 'Travellers’ own links and waivers', mails: travellerMails },
  reminders: { label: 'Reminders', mails: reminderMails },
  reviews: { label: 'After the trip', mails: { reviewRequest } },
  messages: { label: 'Your own messages', mails: messageMails },
  changes: { label: 'Changes and cancellations', mails: { ...changeMails, ...handOverMails } },
  refunds: { label: 'Refunds', mails: refundMails },
  waitingList: { label: 'Waiting list', mails: waitingListMails },
  staff: {
    label: 'To your staff',
    mails: { ...staffBookingMails, ...staffMails, quoteChangesAsked, newReview, announcementTest },
  },
}

export type MailGroup = keyof typeof mailGroups
type MailsIn<Name extends MailGroup> = (typeof mailGroups)[Name]['mails']
type Templates = { [Name in MailGroup]: (mails: MailsIn<Name>) => void }[MailGroup] extends (
  mails: infer All,
) => void
  ? All
  : never

/** Edited wording is stored under a mail's name, so a name does not change once it is released. */
export type MailName = keyof Templates
export type MailKind = Templates[MailName]['kind']
export type MailValues = { [Name in MailName]: Templates[Name]['sample'] }
export type EditableName = {
  [Name in MailName]: Templates[Name] extends { wording: WordingRules } ? Name : never
}[MailName]

export const catalogue = Object.fromEntries(
  Object.values(mailGroups).flatMap(({ mails }) => Object.entries(mails)),
) as { [Name in MailName]: Template<MailKind, MailValues[Name]> }

export const mailNames = Object.keys(catalogue) as MailName[]

export const namesIn = (group: MailGroup) => Object.keys(mailGroups[group].mails) as MailName[]

export const isEditable = (name: MailName): name is EditableName => Boolean(catalogue[name].wording)

const kindsOf = (names: MailName[]) => [...new Set(names.map((name) => catalogue[name].kind))]

export const mailKinds = kindsOf(mailNames)

export const reminderKinds = kindsOf(namesIn('reminders'))
