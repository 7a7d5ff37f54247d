import type {
  CheckboxField,
  DateField,
  EmailField,
  EmailFieldValidation,
  NumberField,
  SelectField,
  TextField,
  UIField,
} from 'payload'
import { isDay } from '../base/day'
import { emailProblem, INVALID_EMAIL, plainEmail } from '../base/email-address'
import { webAddress } from '../base/link-target'
import { formatEuros, MAX_CENTS } from '../base/money'
import { nobody } from './access'
import { notPersonal, personal } from './privacy'

type Basics = { name: string; label: string; required?: boolean; description?: string }

const REQUIRED = 'This field is required.'

/** Stored as integer cents; typed and shown as euros. The accounts need amounts after an erasure. */
export const euroField = ({
  description,
  signed,
  min = signed ? -MAX_CENTS : 0,
  ...field
}: Basics & { min?: number; signed?: boolean }) =>
  notPersonal({
    ...field,
    type: 'number',
    validate: (value: unknown) => {
      if (value == null) return !field.required || REQUIRED
      const valid = Number.isInteger(value) && Number(value) >= min && Number(value) <= MAX_CENTS
      return (
        valid ||
        `Enter an amount from ${formatEuros(min)} to ${formatEuros(MAX_CENTS)}, such as 1450 or 1450.50.`
      )
    },
    admin: {
      description,
      components: {
        Field: '/admin-views/fields/euro-field#EuroField',
        Cell: '/admin-views/fields/cells#EuroCell',
      },
    },
  } satisfies NumberField)

/** Stored as `YYYY-MM-DD`, so that no time zone can shift it. */
export const dayField = ({ description, ...field }: Basics) =>
  ({
    ...field,
    type: 'text',
    validate: (value: unknown) => {
      if (!value) return !field.required || REQUIRED
      return isDay(value) || 'Enter a day that exists, as YYYY-MM-DD.'
    },
    admin: {
      description,
      components: {
        Field: '/admin-views/fields/day-field#DayField',
        Cell: '/admin-views/fields/cells#DayCell',
      },
    },
  }) satisfies TextField

export const wholeNumberField = ({
  description,
  ...field
}: Basics & { min: number; max: number; defaultValue?: number }) =>
  ({
    ...field,
    type: 'number',
    validate: (value: unknown) => {
      if (value == null) return !field.required || REQUIRED
      const { min, max } = field
      const valid = Number.isInteger(value) && Number(value) >= min && Number(value) <= max
      return valid || `Enter a whole number from ${min} to ${max}.`
    },
    admin: { description, step: 1 },
  }) satisfies NumberField

export const webAddressField = ({ description, ...field }: Basics) =>
  ({
    ...field,
    type: 'text',
    hooks: { beforeValidate: [({ value }) => webAddress(value) ?? value] },
    validate: (value: string | null | undefined) => {
      if (!value) return !field.required || REQUIRED
      return Boolean(webAddress(value)) || 'Enter a web address, such as www.example.org/page.'
    },
    admin: { description },
  }) satisfies TextField

/**
 * Marks the sample content that ships with the product, so that nobody mistakes it for real
 * content.
 */
export const sampleField = (description: string, position?: 'sidebar') =>
  ({
    name: 'isSample',
    label: 'Sample',
    type: 'checkbox',
    defaultValue: false,
    admin: { description, position },
  }) satisfies CheckboxField

export const positionField = {
  name: 'position',
  label: 'Order',
  type: 'number',
  defaultValue: 100,
  index: true,
  admin: { position: 'sidebar', description: 'Lower numbers come first on the site.' },
} satisfies NumberField

/** A list shows "Yes" or a dash, where Payload would print `true` or `false`. */
export const tickCell = { components: { Cell: '/admin-views/fields/cells#TickCell' } }

/** For the `admin.components` of a list or of blocks with `initCollapsed`. */
export const openNewRows = (firstField?: string) => ({
  beforeInput: [
    { path: '/admin-views/fields/open-new-rows#OpenNewRows', clientProps: { firstField } },
  ],
})

/** A place in an edit form for one of our own components. It stores nothing. */
export const uiField = (name: string, Field: string, position?: 'sidebar') =>
  ({
    name,
    type: 'ui',
    admin: { position, disableListColumn: true, components: { Field } },
  }) satisfies UIField

/** The `admin.date` of an instant. Payload's form would show the day alone, month first. */
export const dayAndTime: NonNullable<DateField['admin']>['date'] = {
  pickerAppearance: 'dayAndTime',
  displayFormat: 'd MMM yyyy, HH:mm',
}

/** Stored normalised, so that an address is found whatever its letter case. */
export const emailField = ({ required = false } = {}) =>
  personal({
    name: 'email',
    type: 'email',
    required,
    index: true,
    hooks: {
      beforeValidate: [
        ({ value }) => (typeof value === 'string' ? (plainEmail(value) ?? value.trim()) : value),
      ],
    },
    validate: (value: unknown, { previousValue, req }: Parameters<EmailFieldValidation>[1]) => {
      if (!value) return !required || REQUIRED
      if (typeof value !== 'string' || !plainEmail(value)) return INVALID_EMAIL
      // An unchanged address is accepted even if it looks wrong, so that a payment or an opt-out
      // can still be saved.
      return value === previousValue || !req.user || (emailProblem(value) ?? true)
    },
  } satisfies EmailField)

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }))

/** Separates trial records from real sales. */
export const modeField = notPersonal({
  name: 'mode',
  type: 'select',
  required: true,
  index: true,
  options: optionsOf({
    live: 'Live',
    sandbox: 'Sandbox: no real money moves',
    simulated: 'Simulated: no real money moves',
    demo: 'Demo: no real money moves',
  }),
  admin: { position: 'sidebar' },
} satisfies SelectField)

/**
 * Marks the records that `npm run seed -- --demo` creates, in collections without a `mode` field.
 */
export const demoField = notPersonal({
  name: 'isDemo',
  label: 'Demo record',
  type: 'checkbox',
  access: { create: nobody, update: nobody },
  admin: { position: 'sidebar', condition: ({ isDemo }) => isDemo },
} satisfies CheckboxField)

/** The `admin` settings that hide an internal field. */
export const unlisted = { hidden: true, disableListColumn: true, disableListFilter: true }

export const help = (description: string) => ({ admin: { description } })
