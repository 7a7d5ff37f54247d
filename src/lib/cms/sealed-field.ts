import {
  validations,
  type FieldHook,
  type TextareaField,
  type TextField,
  type Validate,
} from 'payload'
import { openText, sealText, type StoredPurpose } from '../base/seal'

/**
 * A text field that is encrypted with the site's secret when stored, and decrypted when read. A
 * value encrypted with another secret reads as empty, but is kept until it is overwritten, so that
 * the right secret can recover it. The database cannot filter or sort by such a field.
 */
export function sealedField<Field extends TextField | TextareaField>(
  purpose: StoredPurpose,
  field: Field,
): Field {
  const toStored: FieldHook = ({ value, siblingDocWithLocales, req: { payload } }) => {
    const stored = (siblingDocWithLocales as Record<string, unknown> | undefined)?.[field.name]
    if (typeof stored === 'string' && (openText(payload, purpose, stored) ?? '') === (value ?? ''))
      return stored
    return value && typeof value === 'string' ? sealText(payload, purpose, value) : value
  }
  const fromStored: FieldHook = ({ value, req }) =>
    typeof value === 'string' ? (openText(req.payload, purpose, value) ?? '') : value

  // Payload validates after the hook has run, so it would validate the encrypted value.
  const check = (field.validate ?? validations[field.type]) as Validate
  const validate: Validate = (value, options) =>
    check(
      typeof value === 'string' ? openText(options.req.payload, purpose, value) : value,
      options,
    )

  return {
    ...field,
    validate,
    hooks: {
      ...field.hooks,
      beforeChange: [...(field.hooks?.beforeChange ?? []), toStored],
      afterRead: [fromStored, ...(field.hooks?.afterRead ?? [])],
    },
    admin: { ...field.admin, disableListColumn: true, disableListFilter: true },
  }
}
