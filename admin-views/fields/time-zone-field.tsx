'use client'
import { FieldDescription, FieldError, FieldLabel, useField } from '@payloadcms/ui'
import type { TextFieldClientComponent } from 'payload'
import { TimeZoneSelect } from './time-zone-select'

export const TimeZoneField: TextFieldClientComponent = ({ field, path, readOnly }) => {
  const { value, setValue, showError } = useField<string | null>({ path })
  const inputId = `field-${path}`
  return (
    <div className="field-type select" style={{ flex: '1 1 0' }}>
      <FieldLabel htmlFor={inputId} label={field.label} />
      <div className="field-type__wrap">
        <FieldError path={path} showError={showError} />
        <TimeZoneSelect
          {...{ inputId, value, showError }}
          disabled={readOnly}
          onChange={setValue}
        />
        <FieldDescription path={path} description={field.admin?.description} />
      </div>
    </div>
  )
}
