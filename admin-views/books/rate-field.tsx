'use client'
import { useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { useState } from 'react'
import { parseRate } from '@/features/office/books/rates'
import { TypedField } from '../fields/typed-field'

/** The value for text that is not a rate, so that the save is refused instead of dropping it. */
const UNREADABLE = -1

const rateOf = (text: string) => (text.trim() ? (parseRate(text) ?? UNREADABLE) : null)

/** A browser's number input can drop a typed comma, which turns 2,95 into 295. */
export function RateField({ field, path, readOnly }: NumberFieldClientProps) {
  const { value = null, setValue, showError } = useField<number | null>({ path })
  const [typed, setTyped] = useState<string>()
  return (
    <TypedField
      field={field}
      path={path}
      showError={showError}
      disabled={readOnly}
      type="text"
      inputMode="decimal"
      value={typed !== undefined && rateOf(typed) === value ? typed : String(value ?? '')}
      onChange={({ target }) => {
        setTyped(target.value)
        setValue(rateOf(target.value))
      }}
      onBlur={() => value !== UNREADABLE && setTyped(undefined)}
    />
  )
}
