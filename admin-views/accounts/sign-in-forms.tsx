'use client'
import { Banner, Link } from '@payloadcms/ui'
import { useState } from 'react'
import { api } from '@/lib/base/api-client'
import { AccountForm, CURRENT_PASSWORD, type Entry } from './account-form'

const EMAIL: Entry = { name: 'email', label: 'Email', type: 'email', autoComplete: 'username' }

const NEW_PASSWORD: Entry[] = [
  {
    name: 'password',
    label: 'New password',
    type: 'password',
    autoComplete: 'new-password',
    hint: 'At least 8 characters, and not a common one. Four unrelated words make a good password.',
  },
  { name: 'repeat', label: 'Repeat it', type: 'password', autoComplete: 'new-password' },
]

/** A full page load, because the admin reads its user only when it loads. */
const goTo = (path: string) => () => window.location.assign(path)

export const LoginForm = ({ next }: { next: string }) => (
  <AccountForm
    label="Login"
    entries={[EMAIL, { ...CURRENT_PASSWORD, name: 'password', label: 'Password' }]}
    send={(values) => api('/api/users/login', values).then(goTo(next))}
  >
    <Link href="/admin/forgot" prefetch={false}>
      Forgot password?
    </Link>
  </AccountForm>
)

export function ForgotForm() {
  const [sentTo, setSentTo] = useState<string>()
  const back = (
    <Link href="/admin/login" prefetch={false}>
      Back to login
    </Link>
  )
  if (sentTo) {
    return (
      <div className="ct-stack" role="status">
        <Banner type="success">
          If {sentTo} has an account, a link is on its way. It works for an hour. If none comes, ask
          an owner to set your password.
        </Banner>
        {back}
      </div>
    )
  }
  return (
    <AccountForm
      label="Send the link"
      entries={[{ ...EMAIL, hint: 'We mail you a link with which you choose a new password.' }]}
      send={({ email }) =>
        api('/api/users/forgot-password', { email }).then(() => setSentTo(email))
      }
    >
      {back}
    </AccountForm>
  )
}

export const ResetForm = ({ token }: { token: string }) => (
  <AccountForm
    label="Set the password"
    entries={NEW_PASSWORD}
    send={(values) => api('/api/users/reset-password', { ...values, token }).then(goTo('/admin'))}
  />
)

export const ChangePasswordForm = ({ id, next }: { id: string; next: string }) => (
  <AccountForm
    label="Set the password"
    entries={[CURRENT_PASSWORD, ...NEW_PASSWORD]}
    send={(values) => api(`/api/users/${id}`, values, 'PATCH').then(goTo(next))}
  />
)
