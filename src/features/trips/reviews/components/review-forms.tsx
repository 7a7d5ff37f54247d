'use client'
import { Star } from 'lucide-react'
import { useState } from 'react'
import { useRequest } from '@/features/trips/traveller-page/components/use-request'
import { api } from '@/lib/base/api-client'
import { withCommas } from '@/lib/base/words'
import { Checkbox, Field } from '@/ui/field'
import { MAX_STARS, MAX_TEXT } from '../limits'

const VERDICTS = ['Poor', 'Fair', 'Good', 'Very good', 'Excellent']

function StarsField({ error }: { error?: string }) {
  const [chosen, setChosen] = useState(0)
  return (
    <fieldset className="choices rate" aria-describedby={error && 'stars-error'}>
      <legend>
        Your rating <span aria-hidden>*</span>
      </legend>
      <div>
        {VERDICTS.map((verdict, index) => (
          <label key={verdict}>
            <input
              type="radio"
              name="stars"
              value={index + 1}
              required
              aria-label={`${index + 1} of ${MAX_STARS}: ${verdict}`}
              onChange={() => setChosen(index + 1)}
            />
            <Star size={32} strokeWidth={1.25} />
          </label>
        ))}
        <span className="small" aria-hidden>
          {VERDICTS[chosen - 1]}
        </span>
      </div>
      {error && (
        <p id="stars-error" className="error">
          {error}
        </p>
      )}
    </fieldset>
  )
}

export function ReviewForm({ token, operator }: { token: string; operator: string }) {
  const { busy, errors, problem, formProps } = useRequest(
    (values) => api(`/api/my-review?token=${encodeURIComponent(token)}`, values),
    'Thank you for your review',
  )
  return (
    <form className="form" {...formProps}>
      <StarsField error={errors.stars} />
      <Field
        as="textarea"
        name="text"
        label="Your review"
        rows={8}
        required
        error={errors.text}
        hint={`What should the next traveller know? Up to ${withCommas(MAX_TEXT)} characters.`}
      />
      <Field
        name="name"
        label="Name to show"
        autoComplete="nickname"
        required
        error={errors.name}
        hint="Your choice: a first name or initials will do."
      />
      <Checkbox name="permission">
        <span translate="no">{operator}</span> may show this review on its website, with this name
        and the month of my trip. I can withdraw this at any time.
      </Checkbox>
      <p className="small">
        Without the tick, only our staff read it. Once it is sent, nobody can change its words.
      </p>
      {problem && <p className="error">{problem}</p>}
      <button className="button primary" aria-disabled={busy}>
        {busy ? 'Sending...' : 'Send review'}
      </button>
    </form>
  )
}

export function PermissionForm({ token, isPermitted }: { token: string; isPermitted: boolean }) {
  const { busy, problem, formProps } = useRequest(
    () =>
      api(`/api/my-review/permission?token=${encodeURIComponent(token)}`, {
        permission: !isPermitted,
      }),
    isPermitted ? 'Your permission is withdrawn' : 'Thank you for your permission',
  )
  return (
    <form className="form" {...formProps}>
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy}>
        {isPermitted ? 'Withdraw my permission' : 'Allow it to be shown'}
      </button>
    </form>
  )
}
