import type { FlattenedField, SanitizedConfig } from 'payload'

function replaceInputs(fields: FlattenedField[]) {
  for (const field of fields) {
    if ('flattenedFields' in field) replaceInputs(field.flattenedFields)
    if (field.type !== 'date') continue
    const admin = (field.admin ??= {})
    admin.components = {
      ...(!admin.hidden && { Field: '/admin-views/times/moment-field#MomentField' }),
      // Payload uses it only for a field that is in no row or group.
      Filter: '/admin-views/times/moment-filter#MomentFilter',
      ...admin.components,
    }
  }
}

/**
 * Makes every date field use the operator's time zone. Runs after Payload has added its own date
 * fields.
 */
export function withMomentFields(config: SanitizedConfig) {
  for (const { flattenedFields } of [...config.collections, ...config.globals])
    replaceInputs(flattenedFields)
  return config
}
