import { button, facts, paragraph } from '../letter'
import type { Described, Formatted } from '../template'
import type { Wording } from '../wording'
import { bookingMail, TRIP_AND_NAME, viewBooking } from './about-booking'
import type { Rows } from './parts'

const PLACEHOLDERS = [
  ...TRIP_AND_NAME,
  'balance',
  'dueDate',
  'guide',
  'coordinator',
  'meetingPoint',
] as const

type Name = (typeof PLACEHOLDERS)[number]

type Reminder<Own> = Wording & { button: string; essential?: (Name | Own)[] }

/** What is unpaid of earlier instalments, and what that makes with this one. */
type Earlier = { earlier?: { amount: string; total: string } }

/** Who has yet to give what. */
type Missing = { missing?: Rows }

const reminder = <const Kind extends string, const Own extends 'amount' = never>(
  mail: Described<Kind> & Reminder<NoInfer<Own>>,
  ...own: Own[]
) =>
  bookingMail<Kind, Name | Own, Earlier & Formatted & Missing>({
    ...mail,
    placeholders: [...PLACEHOLDERS, ...own],
    below: ({ link, earlier, missing }) => [
      missing && facts(missing),
      earlier &&
        paragraph(
          `An earlier ${earlier.amount} is also unpaid, which makes ${earlier.total} in all.`,
        ),
      button(mail.button, link),
    ],
  })

const instalmentReminder = <const Kind extends string>(
  mail: Described<Kind> & Omit<Reminder<'amount'>, 'button'>,
) => reminder<Kind, 'amount'>({ ...mail, button: 'Pay the instalment' }, 'amount')

/** sales/reminders/schedule.ts says when each is sent. */
export const reminderMails = {
  balanceSoon: reminder({
    kind: 'reminder-balanceSoon',
    label: 'Balance due soon',
    when: '7 days before the balance is due.',
    subject: 'Your balance is due on {dueDate}',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is due on {dueDate}.',
    button: 'Pay the balance',
    essential: ['balance', 'dueDate'],
  }),
  balanceDue: reminder({
    kind: 'reminder-balanceDue',
    label: 'Balance due',
    when: 'On the day that the balance is due.',
    subject: 'Your balance is now due',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is now due. If it is already on its way by transfer, thank you.',
    button: 'Pay the balance',
    essential: ['balance'],
  }),
  balanceOverdue: reminder({
    kind: 'reminder-balanceOverdue',
    label: 'Balance overdue',
    when: '2 days after the balance was due.',
    subject: 'Your balance is overdue',
    body: 'Dear {name},\n\nWe have not yet received the balance of {balance} for {tour}, which was due on {dueDate}. Please pay it now, or reply if something is in the way.',
    button: 'Pay the balance',
    essential: ['balance'],
  }),
  instalmentSoon: instalmentReminder({
    kind: 'reminder-balanceSoon',
    label: 'Instalment due soon',
    when: '7 days before an instalment is due, other than the last.',
    subject: 'Your next instalment is due on {dueDate}',
    body: 'Dear {name},\n\nAn instalment of {amount} for {tour}, {dates}, is due on {dueDate}.',
    essential: ['amount', 'dueDate'],
  }),
  instalmentDue: instalmentReminder({
    kind: 'reminder-balanceDue',
    label: 'Instalment due',
    when: 'On the day that an instalment is due, other than the last.',
    subject: 'Your instalment is now due',
    body: 'Dear {name},\n\nAn instalment of {amount} for {tour}, {dates}, is now due. If it is already on its way by transfer, thank you.',
    essential: ['amount'],
  }),
  instalmentOverdue: instalmentReminder({
    kind: 'reminder-balanceOverdue',
    label: 'Instalment overdue',
    when: '2 days after an instalment was due, other than the last.',
    subject: 'Your instalment is overdue',
    body: 'Dear {name},\n\nWe have not yet received the instalment of {amount} for {tour}, which was due on {dueDate}. Please pay it now, or reply if something is in the way.',
    essential: ['amount'],
  }),
  missingDetails: reminder({
    kind: 'reminder-missingDetails',
    label: 'Missing details',
    when: 'A week before a required answer or the waiver is due, if it is missing. For those without a due date, 30 days before the tour.',
    previewNote: 'Below the text, the mail lists who has yet to give what.',
    subject: 'We need your travel details',
    body: 'Dear {name},\n\nTo prepare {tour}, {dates}, we still need the following. It takes a few minutes.',
    button: 'Fill in the details',
  }),
  stillOwed: bookingMail({
    kind: 'reminder-owed',
    label: 'What is still owed',
    when: 'When you press “Remind them” on a departure’s page.',
    previewNote: 'Below the text, the mail lists what this booking owes.',
    subject: 'What we still need for {tour}',
    body: 'Dear {name},\n\nFor {tour}, {dates}, we still need the following. If it is already on its way, thank you.',
    placeholders: [...TRIP_AND_NAME],
    sample: { owed: [['To pay', '€1,015 by 13 September']] as Rows },
    below: ({ owed, link }) => [facts(owed), viewBooking(link)],
  }),
  guide: reminder({
    kind: 'reminder-guide',
    label: 'Preparation guide',
    when: '2 weeks before the tour, once the departure has its guide.',
    subject: 'Preparing for {tour}',
    body: 'Dear {name},\n\nHere is how to prepare for {tour}, {dates}. The itinerary is on your booking’s page.\n\n{guide}',
    button: 'See the itinerary',
    essential: ['guide'],
  }),
  coordinator: reminder({
    kind: 'reminder-coordinator',
    label: 'Coordinator',
    when: '1 week before the tour, once the departure has its coordinator.',
    subject: 'Your coordinator for {tour}',
    body: 'Dear {name},\n\nFrom now until you are home again, this is who to call:\n\n{coordinator}',
    button: 'View your booking',
    essential: ['coordinator'],
  }),
  pickup: reminder({
    kind: 'reminder-pickup',
    label: 'Pickup details',
    when: 'At noon, 2 days before the tour, once the departure has its meeting point.',
    subject: 'Where we meet',
    body: 'Dear {name},\n\n{tour} is about to begin. This is where and when we meet:\n\n{meetingPoint}',
    button: 'View your booking',
    essential: ['meetingPoint'],
  }),
}
