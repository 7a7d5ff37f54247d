import { Button, toast } from '@payloadcms/ui'
import { useId, useState } from 'react'
import type { ConnectionState } from '@/features/marketing/ad-networks/connections'
import { networkSettings } from '@/features/marketing/ad-networks/labels'
import { api } from '@/lib/base/api-client'
import { ActionButton } from '../panels/action-button'
import { refreshApiData } from '../panels/loaded'
import { Panel } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { ConnectionLine } from './network-note'

const PATH = '/api/advertising/google-ads'

function PasteCode() {
  const [code, setCode] = useState('')
  const id = useId()
  const { busy, run } = useAction()
  return (
    <>
      <p>Allow access in Google’s tab. This card then updates automatically.</p>
      <div className="ct-field">
        <label htmlFor={id}>If that tab could not reach this site, paste its address or code</label>
        <input
          id={id}
          value={code}
          autoComplete="off"
          onChange={({ target }) => setCode(target.value)}
        />
      </div>
      <div>
        <Button
          margin={false}
          disabled={busy || !code.trim()}
          onClick={() =>
            run('Token exchange failed', () => api(`${PATH}/exchange-token`, { code }))
          }
        >
          Connect Google Ads
        </Button>
      </div>
    </>
  )
}

export function GoogleCard({ connection }: { connection: ConnectionState }) {
  const { status } = connection
  const { busy, run } = useAction()

  function authorise() {
    // The tab must be opened during the click, or the browser blocks it as a pop-up.
    const tab = open('', '_blank')
    return run('Failed to start Google Ads authorization', async () => {
      const { authUrl } = await api<{ authUrl: string }>(`${PATH}/auth-url`).catch(
        (error: unknown) => {
          tab?.close()
          throw error
        },
      )
      if (!tab) return location.assign(authUrl)
      tab.opener = null
      tab.location.assign(authUrl)
      toast.info('Allow access in the new tab.')
    })
  }

  const label = {
    not_connected: 'Authorize Google Ads',
    reconnect: 'Reconnect Google Ads',
    awaiting_code: 'Open Google again',
  }
  return (
    <Panel title="Google Ads">
      <ConnectionLine {...connection} />
      {status === 'not_set_up' && (
        <p>To use Google Ads, set {networkSettings.google}, and restart the site.</p>
      )}
      {status === 'not_connected' && (
        <p>Sign in at Google once, to upload audiences and run search campaigns from here.</p>
      )}
      {status === 'reconnect' && (
        <p>
          Google no longer accepts our access. Until you reconnect, uploaded lists are not updated
          and campaigns cannot be paused from here. Each campaign stops at the end date that keeps
          it within its total budget.
        </p>
      )}
      {status === 'awaiting_code' && <PasteCode />}
      <div className="ct-row">
        {status === 'connected' ? (
          <ActionButton
            label="Disconnect"
            path={`${PATH}/disconnect`}
            question="Running campaigns continue at Google until the end date that keeps them within their total budget, and cannot be paused from here. People who withdraw their consent can no longer be taken off uploaded lists."
            onDone={() => void refreshApiData()}
          />
        ) : (
          status !== 'not_set_up' && (
            <Button
              buttonStyle={status === 'awaiting_code' ? 'secondary' : 'primary'}
              margin={false}
              disabled={busy}
              onClick={authorise}
            >
              {label[status]}
            </Button>
          )
        )}
      </div>
    </Panel>
  )
}
