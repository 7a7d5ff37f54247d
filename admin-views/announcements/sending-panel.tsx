'use client'
import { Banner, Link, useDocumentInfo } from '@payloadcms/ui'
import useSWR from 'swr'
import type { Progress } from '@/features/marketing/announcements/endpoints'
import { api } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { ResendAll } from '../mail/resend-all'
import { ActionButton, reportFailure } from '../panels/action-button'
import { listWhere } from '../panels/figures'
import { useUnsavedEdits } from '../saves/use-unsaved-edits'

const headings = { draft: 'Draft', sending: 'Sending', sent: 'Sent', stopped: 'Stopped' }

export function SendingPanel() {
  const { id, lastUpdateTime } = useDocumentInfo()
  const unsaved = useUnsavedEdits()
  const path = `/api/announcements/${id}`
  const key = id ? [`${path}/progress`, lastUpdateTime] : null
  const { data, mutate } = useSWR(key, ([url]) => api<Progress>(String(url)), {
    refreshInterval: (progress) => (progress?.status === 'sending' || progress?.queued ? 1500 : 0),
  })
  if (!data)
    return (
      <p className="ct-muted">
        {id ? 'Loading…' : 'Save the announcement to preview, test and send it.'}
      </p>
    )

  const { total, group, problem, sent = 0, queued = 0, failed = 0, cancelled = 0 } = data
  const status = data.status ?? 'draft'
  const audience = count(total, 'confirmed subscriber')
  const narrowed = group && group.value !== 'everyone' ? ` (${group.label})` : ''
  return (
    <div className="ct-stack">
      <h3>{headings[status]}</h3>
      {status === 'draft' ? (
        <>
          {unsaved ? (
            <p className="ct-muted">Save your changes before you test or send.</p>
          ) : problem ? (
            <Banner type="error">{problem}</Banner>
          ) : (
            <p>It will go to {audience}.</p>
          )}
          <ActionButton label="Send me a test" path={`${path}/test`} disabled={unsaved} />
          <ActionButton
            label="Send to subscribers"
            path={`${path}/send`}
            primary
            body={{ group: group?.value, total }}
            disabled={unsaved || Boolean(problem)}
            question={`Send it to ${audience}${narrowed}? It cannot be changed afterwards.`}
            onDone={() => location.reload()}
            onFailure={(error) => {
              reportFailure(error)
              void mutate()
            }}
          />
        </>
      ) : status !== 'sending' && !(sent + queued + failed + cancelled) ? (
        <p className="ct-muted">
          It was meant for {audience}. Its messages are kept for two years.
        </p>
      ) : (
        <>
          <progress
            aria-label="Sending progress"
            max={total}
            value={status === 'sent' ? total - queued : sent + failed + cancelled}
          />
          <p>
            {sent} of {total} sent{failed > 0 && `, ${failed} failed`}
            {cancelled > 0 && `, ${cancelled} left out`}.{' '}
            <Link href={listWhere('messages', 'cause', String(id))}>See the messages</Link>
          </p>
          {failed > 0 && status !== 'stopped' && <ResendAll cause={String(id)} />}
          {status === 'sending' && (
            <ActionButton
              label="Stop sending"
              path={`${path}/stop`}
              question="Those who have not had it yet will not get it."
            />
          )}
        </>
      )}
    </div>
  )
}
