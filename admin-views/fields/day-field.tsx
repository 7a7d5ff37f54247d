'use client'
import { useField } from '@payloadcms/ui'
import type { TextFieldClientComponent } from 'payload'
import { TypedField } from './typed-field'

export const DayField: TextFieldClientComponent = ({ field, path, readOnly }) => {
  const { value, setValue, showError } = useField<string | null>({ path })
  return (
    <TypedField
      field={field}
      path={path}
      showError={showError}
      disabled={readOnly}
      type="date"
      max="9999-12-31"
      value={value ?? ''}
      onChange={({ target }) => setValue(target.value || null)}
    />
  )
}
