'use client'
import { Button, FieldLabel, useField, useForm, useFormModified } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { useRef, useState } from 'react'
import { Mark } from '@/features/platform/brand/components/logo'
import {
  LOGO_HINT,
  LOGO_TOO_LARGE,
  LOGO_TYPES,
  MAX_LOGO_BYTES,
} from '@/features/platform/brand/limits'
import type { UploadedLogo } from '@/features/platform/brand/upload-logo'
import { uploadFile, whyNotUploaded } from '@/features/platform/files/upload-file'
import { toneStyle } from './tone-style'
import { useUnsavedBrand } from './use-unsaved-brand'

const NOTES = {
  sample: 'This is the sample’s mark. Replace it, or remove it to show your name alone.',
  none: 'There is no logo. Your name stands alone, and the icons show its first letter.',
  wide: 'It looks like a wordmark, so the name is no longer printed beside it.',
}

export function LogoField({ path, readOnly }: TextFieldClientProps) {
  const { setValue, errorMessage, showError } = useField<string>({ path })
  const { dispatchFields } = useForm()
  const brand = useUnsavedBrand('Your logo')
  const chooser = useRef<HTMLInputElement>(null)
  const [state, setState] = useState<{ isBusy?: boolean; note?: string; problem?: string }>({})
  const isUnsaved = useFormModified()
  const note = state.isBusy || isUnsaved ? state.note : undefined
  const problem = state.problem ?? (showError && errorMessage)

  async function upload(file: File) {
    if (file.size > MAX_LOGO_BYTES) return setState({ problem: LOGO_TOO_LARGE })
    setState({ isBusy: true, note: `Uploading ${file.name}...` })
    try {
      const { logo, isWide, warning } = await uploadFile<UploadedLogo>('/api/brand/logo', file)
      dispatchFields({ type: 'UPDATE', path: 'showsName', value: !isWide })
      setValue(logo)
      setState({
        note: ['Save to use it.', isWide && NOTES.wide, warning].filter(Boolean).join(' '),
      })
    } catch (error) {
      setState({ problem: whyNotUploaded(error) })
    }
  }

  function remove() {
    setValue('none')
    setState({})
  }

  const button = {
    buttonStyle: 'secondary',
    margin: false,
    disabled: readOnly || state.isBusy,
  } as const
  return (
    <div className="field-type ct-logo-field" id={`field-${path}`} role="group" aria-label="Logo">
      <FieldLabel as="span" label="Logo" />
      {brand.logo !== 'none' && (
        <div className="ct-logo-grounds">
          {(['light', 'dark'] as const).map((tone) => (
            <div key={tone} style={toneStyle(brand, tone)}>
              <Mark brand={{ ...brand, showsName: true }} size={44} on={tone} />
            </div>
          ))}
        </div>
      )}
      <div className="ct-logo-actions">
        <Button {...button} onClick={() => chooser.current?.click()}>
          {brand.logo === 'none' ? 'Upload a logo' : 'Replace the logo'}
        </Button>
        {brand.logo !== 'none' && (
          <Button {...button} onClick={remove}>
            Remove the logo
          </Button>
        )}
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={LOGO_TYPES.join()}
        onChange={({ target }) => {
          const [file] = target.files ?? []
          if (file) void upload(file)
          target.value = ''
        }}
      />
      {problem && <p role="alert">{problem}</p>}
      <p role="status">{note ?? (typeof brand.logo === 'string' && NOTES[brand.logo])}</p>
      <p className="field-description">{LOGO_HINT} A transparent background looks best.</p>
    </div>
  )
}
