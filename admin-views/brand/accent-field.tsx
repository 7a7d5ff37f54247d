'use client'
import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { hexColour, SAMPLE_SETTINGS } from '@/features/platform/brand/brand'
import { TypedField } from '../fields/typed-field'

export function AccentField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | undefined>({ path })
  const input = {
    disabled: readOnly,
    onChange: ({ target }: { target: HTMLInputElement }) => setValue(target.value),
  }
  return (
    <div className="field-type ct-accent">
      <TypedField
        {...{ field, path, showError, ...input }}
        type="text"
        value={value ?? ''}
        spellCheck={false}
        autoCapitalize="none"
      />
      <input
        {...input}
        type="color"
        aria-label="Pick the colour"
        value={hexColour(value) ?? SAMPLE_SETTINGS.accent}
      />
    </div>
  )
}
