import type { Field, RelationshipField, TextareaField, TextField } from 'payload'
import type { StoredPurpose } from '../base/seal'
import { sealedField } from './sealed-field'

// Wrap each field in one of these. Export, erasure and retention read the result through
// `declared-fields.ts`, and a test names any field that was left out.

export type Privacy = 'personal' | 'sensitive' | 'not personal'

export type Declaration = { privacy?: Privacy; forReports?: boolean }

const declare = <F extends Field>(field: F, declaration: Declaration): F => ({
  ...field,
  custom: { ...field.custom, ...declaration },
})

/**
 * Data about the person whose record this is. It is included in their export, and removed when they
 * are erased or the retention time ends. A group or an array that is wrapped in this is erased as a
 * whole.
 */
export const personal = <F extends Field>(field: F) => declare(field, { privacy: 'personal' })

type SingleText = (TextField & { hasMany?: false }) | TextareaField

/** Personal, and also stored encrypted. On a booking it is erased 30 days after the tour. */
export const sensitive = <F extends SingleText>(
  field: F,
  purpose: StoredPurpose = 'travel details',
) => declare(sealedField(purpose, field), { privacy: 'sensitive' })

/** For a `filesField`, whose files are stored encrypted anyway. It is erased with the sensitive fields. */
export const sensitiveFile = (field: RelationshipField) => declare(field, { privacy: 'sensitive' })

/** May stay after an erasure: a state, an amount, or which member of staff did something. */
export const notPersonal = <F extends Field>(field: F) =>
  declare(field, { privacy: 'not personal' })

/** Not personal, and copied for the reports when retention deletes an inquiry or a booking. */
export const keptForReports = <F extends Field>(field: F) =>
  declare(field, { privacy: 'not personal', forReports: true })

/** The `custom` of a collection or global that holds only site content or settings. */
export const noPersonalData: Declaration = { privacy: 'not personal' }
