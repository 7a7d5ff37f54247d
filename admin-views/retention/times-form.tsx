'use client'
import { Banner, Link } from '@payloadcms/ui'
import { useState } from 'react'
import useSWR from 'swr'
import { byKind, kinds, MAX_MONTHS, retained, type ByKind } from '@/features/office/retention/rules'
import type { RetentionTimes } from '@/features/office/retention/times'
import { api, reasonFor } from '@/lib/base/api-client'
import { count, withAnd } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'

type Preview = { months: ByKind; counts: ByKind }

const isValid = (months: string) => /^\d+$/.test(months) && +months >= 1 && +months <= MAX_MONTHS

export function TimesForm({ months: saved, revision, isInForce }: RetentionTimes) {
  const [months, setMonths] = useState(byKind((kind) => String(saved[kind])))
  const isComplete = kinds.every((kind) => isValid(months[kind]))
  const { data, error, mutate } = useSWR<Preview, Error, [string, object] | false>(
    isComplete && ['/api/retention/preview', { months }],
    ([path, body]) => api<Preview>(path, body),
  )
  const toDelete = byKind((kind) => {
    const [one, many] = retained[kind].words
    return data?.counts[kind] ? count(data.counts[kind], one, many) : ''
  })
  const all = withAnd(Object.values(toDelete).filter(Boolean))
  const isChanged = kinds.some((kind) => +months[kind] !== saved[kind])
  const nothing = data ? 'Nothing would be deleted now.' : isComplete && !error && 'Counting…'

  return (
    <div className="ct-view ct-narrow">
      {!isInForce && (
        <Banner type="info">These times are a proposal. Nothing is deleted until you agree.</Banner>
      )}
      {kinds.map((kind) => (
        <div key={kind} className="ct-stack ct-box">
          <ActionInput
            input={{
              name: kind,
              type: 'number',
              label: `${retained[kind].label}: months to keep`,
              hint: retained[kind].stays,
            }}
            value={months[kind]}
            error={
              isValid(months[kind]) ? undefined : `Enter a whole number from 1 to ${MAX_MONTHS}.`
            }
            onChange={(typed) => setMonths({ ...months, [kind]: String(typed) })}
          />
          <p role="status" className={toDelete[kind] ? 'ct-warning' : undefined}>
            {toDelete[kind] ? `${toDelete[kind]} would be deleted now.` : nothing || '\u00a0'}
          </p>
        </div>
      ))}
      {error && (
        <Banner type="error">{reasonFor(error) ?? 'The counts could not be fetched.'}</Banner>
      )}
      <p className="ct-muted">
        Your privacy policy, under <Link href="/admin/collections/legal-pages">Legal pages</Link>,
        should name the same times.
      </p>
      <div className="ct-row">
        <ActionButton
          primary
          label={isInForce ? 'Save these times' : 'Agree to these times'}
          path="/api/retention"
          body={{ ...data, revision }}
          disabled={!data || (isInForce && !isChanged)}
          question={all && `This deletes ${all}, with their mail. It cannot be undone.`}
          onFailure={(failure) => {
            reportFailure(failure)
            void mutate()
          }}
        />
      </div>
    </div>
  )
}
