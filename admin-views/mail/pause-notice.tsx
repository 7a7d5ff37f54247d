'use client'
import { Banner } from '@payloadcms/ui'
import useSWR from 'swr'
import type { PauseReport } from '@/features/platform/mail/pause'
import { api } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { ActionButton } from '../panels/action-button'
import { formatMoment } from '../panels/format-moment'

type Answer = { pause: PauseReport }

/** Says why mail waits, and goes by itself when it no longer does. */
export function PauseNotice({ timeZone, ...first }: Answer & { timeZone: string }) {
  const { data, mutate } = useSWR('/api/messages/pause', api<Answer>, {
    fallbackData: first,
    refreshInterval: 5000,
  })
  if (!data.pause) return null
  const { waiting, since, error, isSure, nextProbeAt } = data.pause
  return (
    <section className="ct-stack" aria-label="Mail is paused">
      <Banner type="error">
        <b>Mail is paused, and {count(waiting, 'mail waits', 'mails wait')}.</b>{' '}
        <span style={{ overflowWrap: 'anywhere' }}>{error}</span>
      </Banner>
      <p className="ct-muted">
        Paused since {formatMoment(since, timeZone)}. Nothing is lost: the site tries again at{' '}
        {formatMoment(nextProbeAt, timeZone)}, and sends the rest once a mail gets through.{' '}
        {isSure
          ? 'If it lasts, check your account with your mail provider. The owner can try the site’s mail settings under Settings → System test.'
          : 'It may concern one mail only, so new mail is still tried at once.'}
      </p>
      <div className="ct-row">
        <ActionButton label="Try now" path="/api/messages/try-now" onDone={() => void mutate()} />
      </div>
    </section>
  )
}
