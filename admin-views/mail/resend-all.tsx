'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import type { ResendPreview } from '@/features/office/stale-mail/resend-all'
import { api } from '@/lib/base/api-client'
import { count, withCommas } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'
import { refreshApiData } from '../panels/loaded'

const PATH = '/api/messages/resend-all'

/** Counts first, and then resends what it counted. `cause` narrows it to one record's mail. */
export function ResendAll({ cause }: { cause?: string }) {
  const [preview, setPreview] = useState<ResendPreview>()
  const router = useRouter()
  const close = () => setPreview(undefined)

  if (!preview)
    return (
      <div className="ct-row">
        <ActionButton
          label="Resend all…"
          path={`${PATH}/preview`}
          body={{ cause }}
          onDone={setPreview}
        />
      </div>
    )

  const { resend, stale, unreadable, later, shown } = preview
  return (
    <div className="ct-stack ct-box" role="group" aria-label="Resend all">
      <p role="status">
        <b>{count(resend, 'failed mail still applies', 'failed mails still apply')}.</b>{' '}
        {stale > 0 &&
          `${count(stale, 'other does', 'others do')} not, and will be marked as no longer wanted. `}
        {unreadable > 0 && `${withCommas(unreadable)} cannot be read with this site’s secret. `}
        {later > 0 && `${withCommas(later)} more can follow in another round.`}
      </p>
      <div className="ct-row">
        {resend + stale > 0 && (
          <ActionButton
            primary
            label={resend ? `Resend ${count(resend, 'mail')}` : 'Mark as no longer wanted'}
            path={PATH}
            body={shown}
            onDone={() => {
              close()
              void refreshApiData()
              router.refresh()
            }}
            onFailure={(error) => {
              reportFailure(error)
              api<ResendPreview>(`${PATH}/preview`, { cause }).then(setPreview, close)
            }}
          />
        )}
        <Button buttonStyle="secondary" margin={false} onClick={close}>
          Close
        </Button>
      </div>
    </div>
  )
}
