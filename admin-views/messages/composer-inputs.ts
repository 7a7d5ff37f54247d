import type { ListedFile } from '@/features/platform/files/read-file'
import type { Input } from '../panels/inputs'
import type { Choice } from './booking-ticks'

export type Writing = {
  label: string
  path: string
  /** Such as “09:00 Tbilisi time”. */
  time: string
  /** Extra values for the body. */
  fixed?: object
  /** Asked before the subject. */
  about?: Input
  /** The bookings to choose from, on a departure's page. */
  choices?: Choice[]
  isToDeparture?: boolean
  /** A scheduled message that is being changed. */
  initial?: {
    subject: string
    body: string
    sendOn?: string | null
    laterBookers?: boolean | null
    files: ListedFile[]
  }
}

const audience: Input = {
  name: 'audience',
  label: 'To',
  type: 'select',
  initial: 'all',
  options: [
    { value: 'all', label: 'Every confirmed booking', sends: {} },
    { value: 'chosen', label: 'Bookings that I choose', sends: {} },
  ],
}

export function inputsFor({ time, about, choices, isToDeparture, initial }: Writing): Input[] {
  const inputs: (Input | false | undefined)[] = [
    about ?? (Boolean(choices?.length) && audience),
    { name: 'subject', label: 'Subject', type: 'text', required: true, initial: initial?.subject },
    {
      name: 'body',
      label: 'Message',
      type: 'lines',
      required: true,
      initial: initial?.body,
      hint: 'Web and email addresses become links, and {name} becomes each reader’s name.',
    },
    {
      name: 'when',
      label: 'When',
      type: 'select',
      initial: initial ? 'later' : 'now',
      options: [
        { value: 'now', label: 'Now', sends: {} },
        { value: 'later', label: 'On a set day', sends: {} },
      ],
    },
    {
      name: 'sendOn',
      label: 'Day',
      type: 'day',
      required: true,
      initial: initial?.sendOn ?? undefined,
      hint: `It goes at ${time}. Until then you can change or cancel it.`,
      onlyIf: { name: 'when', is: ['later'] },
    },
    isToDeparture && {
      name: 'laterBookers',
      label: 'Also send it to those who book later',
      type: 'checkbox',
      initial: Boolean(initial?.laterBookers),
      onlyIf: choices?.length ? { name: 'audience', is: ['all'] } : undefined,
    },
  ]
  return inputs.filter((input) => typeof input === 'object')
}
