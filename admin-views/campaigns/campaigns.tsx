'use client'

import { Banner, Button, Link } from '@payloadcms/ui'
import { useEffect } from 'react'
import { networkLabels } from '@/features/marketing/ad-networks/labels'
import type { CampaignList } from '@/features/marketing/campaigns/queries'
import { formatAmount, TOTAL_BUDGET_NOTE } from '@/features/marketing/campaigns/rules'
import { api } from '@/lib/base/api-client'
import { networkNames } from '@/providers/ads/types'
import { SimulationNotice } from '../advertising/network-note'
import { Figures } from '../panels/figures'
import { formatMoment } from '../panels/format-moment'
import { LinkButton } from '../panels/link-button'
import { Loaded, useApiData } from '../panels/loaded'
import { Panel } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { useUrlState } from '../panels/use-url-state'
import { CampaignForm } from './form'
import type { FormOptions } from './form-state'
import { CampaignCard } from './row'
import { Unstarted } from './unstarted'

function Totals({ campaigns, spentCents }: CampaignList) {
  const measured = campaigns.filter(({ figuresAt }) => figuresAt)
  const sum = (figure: 'impressions' | 'conversions') =>
    measured.length
      ? Math.round(measured.reduce((total, { performance }) => total + performance[figure], 0))
      : '–'
  const spent = Object.entries(spentCents).map(([currency, cents]) =>
    formatAmount(cents / 100, currency),
  )
  const cards = {
    'Active Campaigns': campaigns.filter(({ delivery }) =>
      ['active', 'limited'].includes(delivery.state),
    ).length,
    'Total Spent': spent.join(' + ') || '–',
    Impressions: sum('impressions'),
    Conversions: sum('conversions'),
  }
  return (
    <Figures
      figures={Object.entries(cards).map(([label, value]) => ({
        label,
        value,
        href: '#campaigns',
      }))}
    />
  )
}

function List({ list, timeZone }: { list: CampaignList; timeZone: string }) {
  const urlState = useUrlState()
  const { busy, run } = useAction()
  const { campaigns, networks } = list
  const fetched = networkNames.flatMap((name) => {
    const { syncedAt } = networks[name]
    return syncedAt ? `${networkLabels[name]} ${formatMoment(syncedAt, timeZone)}` : []
  })
  return (
    <>
      <div className="ct-row">
        <Button margin={false} onClick={() => urlState.change({ edit: 'new' }, 'push')}>
          Create Campaign
        </Button>
        <LinkButton label="Audiences" href="/admin/advertising?tab=audiences" />
        <Button
          buttonStyle="secondary"
          margin={false}
          disabled={busy}
          onClick={() =>
            run('Failed to fetch the figures', () => api('/api/advertising/campaigns/refresh', {}))
          }
        >
          Fetch figures now
        </Button>
      </div>
      {networkNames.map(
        (name) =>
          networks[name].error && (
            <Banner key={name} type="error">
              {networks[name].error}{' '}
              {networks[name].status === 'reconnect' && (
                <Link href={`/admin/advertising?tab=${name}`}>Reconnect {networkLabels[name]}</Link>
              )}
            </Banner>
          ),
      )}
      <Totals {...list} />
      <div id="campaigns" className="ct-sections">
        {campaigns.map((campaign) => (
          <CampaignCard
            key={campaign.id}
            campaign={campaign}
            network={networks[campaign.platform]}
          />
        ))}
        {!campaigns.length && (
          <Panel title="No Campaigns Yet">
            <p>
              Press “Create Campaign” and choose a tour. You can keep it as a draft until a network
              is connected.
            </p>
          </Panel>
        )}
      </div>
      <p className="ct-muted">
        {fetched.length
          ? `Figures last fetched: ${fetched.join('; ')}.`
          : 'No figures have been fetched yet.'}{' '}
        Inquiries, seats and revenue count only visitors who consented to being counted.{' '}
        {TOTAL_BUDGET_NOTE}
      </p>
    </>
  )
}

export function Campaigns({
  formOptions,
  timeZone,
}: {
  formOptions: FormOptions
  timeZone: string
}) {
  const answer = useApiData<CampaignList>('/api/advertising/campaigns')
  const edited = useUrlState().get('edit')
  const { data: list, mutate } = answer
  const campaign = list?.campaigns.find(({ id, mode }) => id === edited && mode !== 'demo')

  useEffect(() => {
    scrollTo({ top: 0 })
    // Reload the list: a campaign may have been created even though its response, and the refresh
    // after it, were lost.
    void mutate()
  }, [edited, mutate])

  // Checked before the error state, so that a failed refresh does not discard what is being typed.
  if (list && (campaign || edited === 'new')) {
    return (
      <>
        <SimulationNotice networks={list.networks} />
        {!campaign && <Unstarted campaigns={list.campaigns} timeZone={timeZone} />}
        <CampaignForm key={edited} {...{ formOptions, campaign }} networks={list.networks} />
      </>
    )
  }
  return (
    <Loaded heading="Error" sources={[['Failed to load campaigns', answer]]}>
      {list && (
        <div className="ct-sections">
          <SimulationNotice networks={list.networks} />
          <List {...{ list, timeZone }} />
        </div>
      )}
    </Loaded>
  )
}
