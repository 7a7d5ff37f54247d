import { Banner } from '@payloadcms/ui'
import type {
  ConnectionState,
  ConnectionStates,
} from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import { trialNotice } from '@/lib/base/trial-notice'
import { networkNames } from '@/providers/ads/types'
import { Badge, type Tone } from '../panels/panel'

const badges: Record<ConnectionState['status'], [Tone, string]> = {
  not_set_up: ['plain', 'Not set up'],
  not_connected: ['plain', 'Not connected'],
  awaiting_code: ['warning', 'Awaiting authorization'],
  connected: ['good', 'Connected'],
  reconnect: ['bad', 'Reconnect'],
}

export function ConnectionLine({ status, account, error }: ConnectionState) {
  const [tone, label] = badges[status]
  return (
    <>
      <div className="ct-row">
        <Badge tone={tone}>{label}</Badge>
        {status === 'connected' && account && (
          <span>
            {account.name} ({account.id}), in {account.currency}
          </span>
        )}
      </div>
      {error && <Banner type="error">{error}</Banner>}
    </>
  )
}

export function SimulationNotice({ networks }: { networks: ConnectionStates }) {
  const simulated = networkNames
    .filter((name) => networks[name].mode === 'simulated')
    .map((name) => networkLabels[name])
  return simulated.length ? (
    <Banner type="info">
      {trialNotice('simulated')}. A simulator stands in for {simulated.join(' and ')}, and its
      figures are made up.
    </Banner>
  ) : null
}
