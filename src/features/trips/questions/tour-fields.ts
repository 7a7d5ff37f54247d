import type { ArrayField, Condition, Tab } from 'payload'
import { choicesIn, keyOf, type QuestionRow } from '@/features/sales/bookings/questions'
import {
  isReady,
  OWN_KINDS,
  READY_QUESTIONS,
  standardRows,
} from '@/features/sales/bookings/ready-questions'
import { openNewRows, optionsOf, wholeNumberField } from '@/lib/cms/fields'

const MAX_QUESTIONS = 40
const MAX_CHOICES = 50
const MAX_WORDS_LENGTH = 200

const isOwn: Condition = (_, { kind }) => Boolean(kind) && !isReady(kind)

const dueDays = (description: string) =>
  wholeNumberField({
    name: 'dueDays',
    label: 'Due, in days before the start',
    min: 0,
    max: 365,
    description,
  })

type InRow = { data: { questions?: unknown }; siblingData: Partial<QuestionRow> }

function isAskedTwice({ data: { questions }, siblingData }: InRow) {
  const key = keyOf(siblingData as QuestionRow)
  return Array.isArray(questions) && questions.filter((row) => keyOf(row) === key).length > 1
}

const TWICE = 'The list has this question twice.'

function checkKind(kind: unknown, row: InRow) {
  if (typeof kind !== 'string' || !(isReady(kind) || Object.hasOwn(OWN_KINDS, kind)))
    return 'Choose what to ask.'
  return isReady(kind) && isAskedTwice(row) ? TWICE : true
}

function checkLabel(label: unknown, row: InRow) {
  if (typeof label !== 'string' || !label.trim()) return 'Write the question.'
  if (label.length > MAX_WORDS_LENGTH) return `Use ${MAX_WORDS_LENGTH} characters at most.`
  return isAskedTwice(row) ? TWICE : true
}

function checkChoices(text: unknown) {
  const choices = choicesIn(typeof text === 'string' ? text : '')
  if (choices.length < 2 || choices.length > MAX_CHOICES)
    return `Give 2 to ${MAX_CHOICES} choices, one on each line.`
  return (
    choices.every(({ length }) => length <= MAX_WORDS_LENGTH) ||
    `A choice can have ${MAX_WORDS_LENGTH} characters at most.`
  )
}

const questions: ArrayField = {
  name: 'questions',
  type: 'array',
  maxRows: MAX_QUESTIONS,
  defaultValue: standardRows,
  admin: {
    condition: ({ asks }) => asks === 'chosen',
    description:
      'A question that you reword is asked again. Answers that were given to the old words, or to a question that you remove, stay on their bookings under those words.',
    initCollapsed: true,
    components: {
      ...openNewRows(),
      RowLabel: '/admin-views/questions/question-label#QuestionLabel',
    },
  },
  fields: [
    {
      name: 'kind',
      label: 'Ask for',
      type: 'select',
      required: true,
      validate: checkKind,
      options: [
        ...Object.entries(OWN_KINDS).map(([value, kind]) => ({
          value,
          label: `Your own question: ${kind}`,
        })),
        ...Object.entries(READY_QUESTIONS).map(([value, { title }]) => ({ value, label: title })),
      ],
    },
    {
      name: 'label',
      label: 'Question',
      type: 'text',
      validate: checkLabel,
      admin: { condition: isOwn },
    },
    {
      name: 'choices',
      type: 'textarea',
      validate: checkChoices,
      admin: { condition: (_, { kind }) => kind === 'choice', description: 'One on each line.' },
    },
    {
      name: 'hint',
      type: 'text',
      maxLength: 300,
      admin: { condition: isOwn, description: 'Optional. Shown under the field.' },
    },
    {
      name: 'askedOf',
      label: 'Asked',
      type: 'radio',
      defaultValue: 'traveller',
      options: optionsOf({ traveller: 'Of each traveller', booking: 'Once for the booking' }),
      admin: { condition: isOwn },
    },
    {
      name: 'required',
      type: 'checkbox',
      admin: {
        description: 'While it is missing, the booker is reminded and you see it on Today.',
      },
    },
    dueDays('Optional. The reminder goes a week earlier, or else 30 days before the tour.'),
  ],
}

export const questionsTab: Tab = {
  label: 'Questions',
  description:
    'What travellers fill in and sign once their booking is confirmed. Changes apply to existing bookings too.',
  fields: [
    {
      name: 'asks',
      label: 'Ask travellers for',
      type: 'radio',
      defaultValue: 'standard',
      options: optionsOf({
        standard: 'The standard details',
        chosen: 'Questions that I choose',
        nothing: 'Nothing',
      }),
      admin: {
        description:
          'The standard details are name, date of birth, nationality, passport expiry, emergency contact and insurance, and optionally diet and room.',
      },
    },
    questions,
    {
      name: 'waiver',
      type: 'group',
      admin: {
        description:
          'Each traveller, or a minor’s guardian, signs it by typing their name. Leave the text empty to ask for none.',
      },
      fields: [
        {
          name: 'text',
          label: 'Text of the waiver',
          type: 'textarea',
          maxLength: 20_000,
          admin: {
            rows: 10,
            description:
              'After any change, everyone on a coming departure is asked to sign again. Earlier signatures are kept with their own text.',
          },
        },
        dueDays('Optional.'),
      ],
    },
  ],
}
