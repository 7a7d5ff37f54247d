'use client'

import { FieldDescription, FieldLabel, useField } from '@payloadcms/ui'
import type { DateFieldClientComponent } from 'payload'
import { clockTimeIn, instantAt, zoneName } from '@/lib/base/time-zone'
import { TypedField } from '../fields/typed-field'
import { formatMoment } from '../panels/format-moment'
import { useTimeZone } from './zone'

export const MomentField: DateFieldClientComponent = ({ field, path, readOnly }) => {
  const { value, setValue, showError } = useField<string | null>({ path })
  const timeZone = useTimeZone()
  if (readOnly)
    return (
      <div className="field-type ct-fact" id={`field-${path.replaceAll('.', '__')}`}>
        <FieldLabel as="span" label={field.label} />
        <div>{value ? formatMoment(value, timeZone) : '–'}</div>
        <FieldDescription path={path} description={field.admin?.description} />
      </div>
    )
  return (
    <TypedField
      field={{ label: `${String(field.label)} (${zoneName(timeZone)})`, required: field.required }}
      path={path}
      showError={showError}
      type="datetime-local"
      max="9999-12-31T23:59"
      defaultValue={value ? clockTimeIn(timeZone, new Date(value)) : ''}
      onChange={({ target }) =>
        setValue(target.value ? instantAt(timeZone, target.value).toISOString() : null)
      }
    />
  )
}
