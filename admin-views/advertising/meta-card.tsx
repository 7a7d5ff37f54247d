import { Button, toast } from '@payloadcms/ui'
import type { ConnectionState } from '@/features/marketing/ad-networks/connections'
import { networkSettings } from '@/features/marketing/ad-networks/labels'
import { Panel } from '../panels/panel'
import { ConnectionLine } from './network-note'

const pointToExport = () =>
  void toast.info('Use CSV export', {
    description: 'Open the Audiences tab, choose a segment, and press “Export for Facebook”.',
  })

export const MetaCard = ({ connection }: { connection: ConnectionState }) => (
  <Panel title="Facebook Ads">
    <ConnectionLine {...connection} />
    <p>
      {connection.status === 'connected'
        ? 'Audiences and campaigns go to Meta through your system user’s token. Manual CSV export works too.'
        : connection.status === 'reconnect'
          ? 'Meta no longer accepts the token. Set a new META_ACCESS_TOKEN, and restart the site.'
          : `Facebook needs HTTPS for authorization, so manual CSV export is used. To upload and run campaigns from here, set ${networkSettings.facebook}.`}
    </p>
    <div>
      <Button buttonStyle="secondary" margin={false} onClick={pointToExport}>
        Upload by CSV
      </Button>
    </div>
  </Panel>
)
