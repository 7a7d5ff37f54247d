// For a collection whose page shows its facts as text: see admin-views/records.
import type { Field, RowField } from 'payload'

/** The field has no input, and is still a column and a filter in the list. */
export const asText = (field: Field) =>
  ({ ...field, admin: { ...field.admin, hidden: true, disableBulkEdit: true } }) as Field

/** The inputs that stay folded until staff need to correct something. */
export const corrections = (fields: Field[]): RowField => ({
  type: 'row',
  admin: { components: { Field: '/admin-views/records/corrections#Corrections' } },
  fields,
})

type Cell = 'Badge' | 'Flag' | 'Mode' | 'Optional' | 'Stars' | 'Travellers' | 'Version'

/** For a field's `admin`. */
export const cell = (name: Cell) => ({
  components: { Cell: `/admin-views/records/cells#${name}Cell` },
})

/** For a collection's `admin.components`. It takes a view that `recordView` made. */
export const pageInsteadOfForm = (Component: string) => ({
  views: { edit: { root: { Component } } },
})
