'use client'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { api, ApiError } from '@/lib/base/api-client'
import { Checkbox, Field } from '@/ui/field'
import { apiPath, type Door } from './door'
import { useRequest } from './use-request'

type Props = {
  door: Door
  travellerId: string
  /** The id of the text that is shown. */
  waiver: string
  may: { self: boolean; guardian: boolean }
  hasName: boolean
  asksEmail: boolean
}

export function WaiverForm({ door, travellerId, waiver, may, hasName, asksEmail }: Props) {
  const { refresh } = useRouter()
  const [isTicked, setIsTicked] = useState(false)
  const byGuardian = may.guardian && (isTicked || !may.self)
  const { busy, errors, problem, formProps } = useRequest(
    (values) =>
      api(apiPath(door, 'waiver'), { ...values, travellerId, waiver, byGuardian }).catch(
        (error: unknown) => {
          if (error instanceof ApiError && (error.answer.code || error.fields.byGuardian)) refresh()
          throw error
        },
      ),
    'The waiver is signed',
  )
  return (
    <form className="form" {...formProps}>
      {may.self && may.guardian && (
        <Checkbox checked={isTicked} onChange={({ target }) => setIsTicked(target.checked)}>
          The traveller is under 18, and I sign as their parent or guardian
        </Checkbox>
      )}
      {byGuardian && !hasName && (
        <Field
          label="The minor’s full name"
          name="minorName"
          autoComplete="off"
          required
          error={errors.minorName}
        />
      )}
      <Field
        label={byGuardian ? 'Full name of the parent or guardian' : 'Your full name'}
        name="signedName"
        className="signature"
        autoComplete="off"
        required
        hint="Typing your name is your signature."
        error={errors.signedName}
      />
      {asksEmail && (
        <Field
          label="Email for your copy"
          name="email"
          type="email"
          autoComplete="email"
          hint="Optional. Without it, the copy goes to whoever booked."
          error={errors.email}
        />
      )}
      {/* A changed text must be agreed to anew. */}
      <Checkbox key={waiver} name="agrees" required error={errors.agrees}>
        I have read the waiver and agree to it
        {byGuardian && ', as the parent or guardian of this minor'}
      </Checkbox>
      {problem && (
        <p className="error" role="alert">
          {problem}
        </p>
      )}
      <button className="button" aria-disabled={busy}>
        {busy ? 'Signing...' : 'Sign the waiver'}
      </button>
    </form>
  )
}
