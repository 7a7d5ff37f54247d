'use client'
import { useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { useState } from 'react'
import { formatCents, parseEuros } from '@/lib/base/money'
import { TypedField } from './typed-field'

/**
 * The value for text that is not an amount, so that the save is refused instead of dropping the
 * amount.
 */
const UNREADABLE = -1

const centsOf = (text: string) => (text.trim() ? (parseEuros(text) ?? UNREADABLE) : null)

type Props = NumberFieldClientProps & { sign?: string }

export function EuroField({ field, path, readOnly, sign = '€' }: Props) {
  const { value = null, setValue, showError } = useField<number | null>({ path })
  const [typed, setTyped] = useState<string>()
  const stored = value === null ? '' : formatCents(value, sign)
  return (
    <TypedField
      field={field}
      path={path}
      showError={showError}
      disabled={readOnly}
      type="text"
      inputMode="decimal"
      placeholder={sign}
      value={typed !== undefined && centsOf(typed) === value ? typed : stored}
      onChange={({ target }) => {
        setTyped(target.value)
        setValue(centsOf(target.value))
      }}
      onBlur={() => value !== UNREADABLE && setTyped(undefined)}
    />
  )
}
