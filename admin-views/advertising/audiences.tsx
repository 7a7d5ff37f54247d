import { Banner, Button, toast } from '@payloadcms/ui'
import type { ConnectionStates } from '@/features/marketing/ad-networks/connections'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import type { AudienceRow } from '@/features/marketing/audiences/queries'
import {
  CONNECT_FIRST,
  MIN_CONTACTS,
  MIN_CONTACTS_TO_SERVE,
  MAY_NOT_SERVE,
  TOO_FEW,
} from '@/features/marketing/audiences/rules'
import { api, download } from '@/lib/base/api-client'
import { count, withCommas } from '@/lib/base/words'
import type { NetworkName } from '@/providers/ads/types'
import { Facts } from '../panels/facts'
import { LinkButton } from '../panels/link-button'
import { Badge, Panel, Panels, type Tone } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { useUrlState } from '../panels/use-url-state'

type Upload = AudienceRow['uploads'][number]

const states: Record<Upload['status'], [Tone, string]> = {
  processing: ['warning', 'Processing'],
  done: ['good', 'Uploaded'],
  'partly-failed': ['bad', 'Partly failed'],
  failed: ['bad', 'Failed'],
  deleted: ['bad', 'Deleted'],
}

const HOW_TO_UPLOAD =
  'In Meta’s Ads Manager, open Audiences, create a custom audience from a customer list, and upload the file.'
const HOW_TO_MAP =
  'Match first_name, last_name and city to Meta’s fields there, or export with Meta’s headers (fn, ln, ct), which it matches by itself.'

function UploadLine({ network, status, members, detail, error }: Upload) {
  const [tone, label] = states[status]
  return (
    <li>
      <div className="ct-row">
        <b>{networkLabels[network]}</b> <Badge tone={tone}>{label}</Badge>{' '}
        {status !== 'deleted' && `${count(members ?? 0, 'person', 'people')} sent`}
      </div>
      {detail && <span>{detail}</span>}
      {error && <Banner type="error">{error} We will retry automatically.</Banner>}
    </li>
  )
}

function Details({ audience, networks }: { audience: AudienceRow; networks: ConnectionStates }) {
  const { busy, run } = useAction()
  const isTooSmall = audience.withConsent < MIN_CONTACTS
  const isConnected = (name: NetworkName) => networks[name].status === 'connected'

  const upload = (network: NetworkName) =>
    run(`Failed to create ${networkLabels[network]} audience`, async () => {
      const { name } = await api<{ name: string }>(
        `/api/advertising/${network}-ads/create-audience`,
        { segmentId: audience.segmentId },
      )
      toast.success(`${networkLabels[network]} audience created: ${name}`)
    })
  const exportAs = (query: string, description: string) =>
    run('Failed to export the audience', async () => {
      await download(`/api/audiences/${audience.id}/export${query}`)
      toast.success('CSV Downloaded', { description, duration: 15_000 })
    })
  const button = (label: string, onClick: () => void, possible = true) => (
    <Button
      buttonStyle="secondary"
      margin={false}
      disabled={busy || isTooSmall || !possible}
      onClick={onClick}
    >
      {label}
    </Button>
  )

  return (
    <Panel title={audience.name}>
      <Facts
        facts={{
          Size: count(audience.count, 'contact'),
          'With advertising consent': withCommas(audience.withConsent),
          'Estimated reach': audience.estimatedReach ?? '–',
        }}
      />
      <p>Criteria: {audience.criteria.join('; ')}.</p>
      <p className="ct-muted">
        Reach is your own planning guess. Only people with advertising consent are exported or
        uploaded. When someone withdraws consent, an uploaded list is updated automatically, but an
        exported file is not.
      </p>
      {audience.withConsent < MIN_CONTACTS_TO_SERVE && (
        <Banner type="info">{isTooSmall ? TOO_FEW : MAY_NOT_SERVE}</Banner>
      )}
      {!isConnected('google') && <Banner type="info">{CONNECT_FIRST}</Banner>}
      <div className="ct-row">
        {button('Create Google Ads Audience', () => upload('google'), isConnected('google'))}
        {networks.facebook.mode &&
          button('Create Meta Audience', () => upload('facebook'), isConnected('facebook'))}
        {button('Export for Facebook', () => exportAs('', `${HOW_TO_UPLOAD} ${HOW_TO_MAP}`))}
        {button('Export with Meta’s headers', () => exportAs('?headers=meta', HOW_TO_UPLOAD))}
        <LinkButton label="Edit" href={`/admin/collections/audiences/${audience.id}`} />
      </div>
      {audience.uploads.length > 0 && (
        <ul className="ct-records" aria-label="Uploads">
          {audience.uploads.map((each) => (
            <UploadLine key={each.network} {...each} />
          ))}
        </ul>
      )}
    </Panel>
  )
}

export function Audiences({
  audiences,
  networks,
}: {
  audiences: AudienceRow[]
  networks: ConnectionStates
}) {
  const urlState = useUrlState()
  const chosen = audiences.find(({ segmentId }) => segmentId === urlState.get('segment'))

  function choose(segment: string) {
    urlState.change({ segment })
    document.getElementById('segment')?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <Panels>
      <div className="ct-stack">
        {audiences.map((audience) => (
          <button
            key={audience.id}
            type="button"
            className="ct-segment"
            style={{ borderLeftColor: audience.colour }}
            aria-pressed={audience === chosen}
            onClick={() => choose(audience.segmentId)}
          >
            <b>{audience.name}</b>
            <span>
              {count(audience.count, 'contact')}, {withCommas(audience.withConsent)} with consent
            </span>
            <span className="ct-muted">{audience.description}</span>
          </button>
        ))}
        <div>
          <LinkButton label="New audience" href="/admin/collections/audiences/create" />
        </div>
      </div>
      <div id="segment" className="ct-segment-details">
        {chosen ? (
          <Details audience={chosen} networks={networks} />
        ) : (
          <p className="ct-muted">Choose a segment to see its size, and to export or upload it.</p>
        )}
      </div>
    </Panels>
  )
}
