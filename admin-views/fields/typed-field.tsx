'use client'
import { FieldDescription, FieldError, FieldLabel } from '@payloadcms/ui'
import type { NumberFieldClient, TextFieldClient } from 'payload'
import type { InputHTMLAttributes } from 'react'

type Props = {
  field: Pick<NumberFieldClient | TextFieldClient, 'label' | 'required' | 'admin'>
  path: string
  showError: boolean
} & InputHTMLAttributes<HTMLInputElement>

/** An input of any type, styled as Payload's text field. */
export function TypedField({ field, path, showError, ...input }: Props) {
  const id = `field-${path.replaceAll('.', '__')}`
  return (
    <div
      className={`field-type text${showError ? ' error' : ''}${input.disabled ? ' read-only' : ''}`}
      style={{ flex: '1 1 0' }}
    >
      <FieldLabel htmlFor={id} label={field.label} required={field.required} />
      <div className="field-type__wrap">
        <FieldError path={path} showError={showError} />
        <input id={id} name={path} aria-invalid={showError} {...input} />
        <FieldDescription path={path} description={field.admin?.description} />
      </div>
    </div>
  )
}
