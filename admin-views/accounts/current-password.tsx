'use client'
import { PasswordField, useDocumentInfo, useForm, useFormFields } from '@payloadcms/ui'
import { useEffect } from 'react'

const path = 'currentPassword'
const validatedOnServer = () => true as const

/** Appears in a user's form once its password or email is being changed. */
export function CurrentPassword() {
  const { id, data: saved } = useDocumentInfo()
  const { dispatchFields } = useForm()
  const isNeeded = useFormFields(([fields]) => {
    const own = fields[path]
    const changes = fields.password?.value || fields.email?.value !== saved?.email
    return Boolean(changes || own?.value || own?.valid === false)
  })
  // Clear the password after a save, so that the next person at this computer cannot use it.
  useEffect(() => dispatchFields({ type: 'UPDATE', path, value: '' }), [dispatchFields, saved])
  // Clear the error when the user types, or the form would refuse the corrected password too.
  const typed = useFormFields(([fields]) => fields[path]?.value)
  useEffect(() => dispatchFields({ type: 'UPDATE', path, valid: true }), [dispatchFields, typed])
  if (!id || !isNeeded) return null
  return (
    <PasswordField
      path={path}
      field={{ name: path, label: 'Your current password, to confirm this change', required: true }}
      autoComplete="current-password"
      validate={validatedOnServer}
    />
  )
}
