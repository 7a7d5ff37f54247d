import type { ArrayField, Field, TextField } from 'payload'
import { filesField } from '@/features/platform/files/field'
import { readTime } from '@/lib/base/time-zone'
import { nobody } from '@/lib/cms/access'
import { dayField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal, sensitive, sensitiveFile } from '@/lib/cms/privacy'
import { BASIC_DETAILS, travellerDetails, type DetailName } from './traveller-details'

const timeChecks = {
  hooks: { beforeValidate: [({ value }) => readTime(value) ?? value] },
  validate: (value: string | null | undefined) =>
    !value || Boolean(readTime(value)) || 'Enter a time such as 09:30.',
} satisfies Partial<TextField>

function detailField(name: DetailName): Field {
  const { label, input, privacy } = travellerDetails[name]
  if (typeof input === 'object' && 'choices' in input)
    return personal({
      name,
      label,
      type: 'select',
      options: input.choices,
      // A form sends "no choice" as empty text.
      hooks: { beforeValidate: [({ value }) => (value === '' ? null : value)] },
    })
  const field =
    input === 'day'
      ? dayField({ name, label })
      : { name, label, type: 'text' as const, ...(input === 'time' && timeChecks) }
  if (privacy === 'sensitive') return sensitive(field)
  return privacy === 'personal' ? personal(field) : notPersonal(field)
}

const row = (...names: DetailName[]): Field => ({ type: 'row', fields: names.map(detailField) })

/** Only our own actions change these, so a save of the booking's form cannot empty them. */
const notInForm = { admin: unlisted, access: { update: nobody } }

/** Answers to a tour's own questions. Each keeps the words of its question. */
export const answersField = personal({
  name: 'answers',
  type: 'array',
  ...notInForm,
  fields: [
    notPersonal({ name: 'question', type: 'text', required: true }),
    notPersonal({ name: 'label', type: 'text', required: true }),
    sensitive({ name: 'value', type: 'text' }),
    sensitiveFile(filesField({ name: 'file' })),
  ],
} satisfies ArrayField)

const travellerFields: Field[] = [
  ...BASIC_DETAILS.map(detailField),
  detailField('roomType'),
  {
    type: 'collapsible',
    label: 'Passport number, medical notes and flights',
    admin: { initCollapsed: true },
    fields: [
      detailField('passportNumber'),
      detailField('medicalNotes'),
      row('arrivalDate', 'arrivalTime', 'arrivalFlight'),
      row('departureDate', 'departureTime', 'departureFlight'),
    ],
  },
  { ...answersField, fields: answersField.fields.map((field) => ({ ...field })) },
  // See `Signed`.
  personal({ name: 'waiversSigned', type: 'json', ...notInForm }),
  notPersonal({ name: 'isBooker', type: 'checkbox', ...notInForm }),
  // Where their own mail goes. They can ask for their data by it.
  personal({ name: 'email', type: 'text', index: true, ...notInForm }),
]

export const travellersField: Field = personal({
  name: 'travellers',
  label: 'Travel details',
  labels: { singular: 'Traveller', plural: 'Travellers' },
  type: 'array',
  admin: {
    initCollapsed: true,
    isSortable: false,
    className: 'ct-travellers',
    components: {
      beforeInput: ['/admin-views/bookings/seatless-rows#SeatlessRows'],
      RowLabel: {
        path: '/admin-views/fields/row-label#RowLabel',
        clientProps: { noun: 'Traveller', titleField: 'name' },
      },
    },
    description:
      'Travellers fill these in on their private page. Open a row to correct it. All but name and room are erased 30 days after the tour.',
  },
  fields: travellerFields,
})
