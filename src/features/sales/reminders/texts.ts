import type { ReminderKind } from './schedule'

export const placeholders = [
  'name',
  'reference',
  'tour',
  'dates',
  'balance',
  'dueDate',
  'guide',
  'coordinator',
  'meetingPoint',
] as const

export type Values = Record<(typeof placeholders)[number], string>

type Text = { label: string; when: string; subject: string; body: string; button: string }

export const reminderTexts: Record<ReminderKind, Text> = {
  balanceSoon: {
    label: 'Balance due soon',
    when: '7 days before the balance is due.',
    subject: 'Your balance is due on {dueDate}',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is due on {dueDate}.',
    button: 'Pay the balance',
  },
  balanceDue: {
    label: 'Balance due',
    when: 'On the day that the balance is due.',
    subject: 'Your balance is now due',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is now due. If it is already on its way by transfer, thank you.',
    button: 'Pay the balance',
  },
  balanceOverdue: {
    label: 'Balance overdue',
    when: '2 days after the balance was due.',
    subject: 'Your balance is overdue',
    body: 'Dear {name},\n\nWe have not yet received the balance of {balance} for {tour}, which was due on {dueDate}. Please pay it now, or reply if something is in the way.',
    button: 'Pay the balance',
  },
  missingDetails: {
    label: 'Missing details',
    when: '30 days before the tour, if a traveller’s details are incomplete.',
    subject: 'We need your travel details',
    body: 'Dear {name},\n\nTo book the rooms for {tour}, {dates}, we still need some details of each traveller. It takes a few minutes, with your passport at hand.',
    button: 'Fill in the details',
  },
  guide: {
    label: 'Preparation guide',
    when: '2 weeks before the tour, once the departure has its guide.',
    subject: 'Preparing for {tour}',
    body: 'Dear {name},\n\nHere is how to prepare for {tour}, {dates}. The itinerary is on your booking’s page.\n\n{guide}',
    button: 'See the itinerary',
  },
  coordinator: {
    label: 'Coordinator',
    when: '1 week before the tour, once the departure has its coordinator.',
    subject: 'Your coordinator for {tour}',
    body: 'Dear {name},\n\nFrom now until you are home again, this is who to call:\n\n{coordinator}',
    button: 'View your booking',
  },
  pickup: {
    label: 'Pickup details',
    when: 'At noon, 2 days before the tour, once the departure has its meeting point.',
    subject: 'Where we meet',
    body: 'Dear {name},\n\n{tour} is about to begin. This is where and when we meet:\n\n{meetingPoint}',
    button: 'View your booking',
  },
}

const PLACEHOLDER = /\{(\w+)\}/g

/** One pass, so that braces in a value stay as they are. */
export const fillIn = (text: string, values: Values) =>
  text.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? values[name as keyof Values] : whole,
  )

export const unknownPlaceholder = (text: string) =>
  [...text.matchAll(PLACEHOLDER)].find(
    ([, name]) => !placeholders.some((known) => known === name),
  )?.[0]
