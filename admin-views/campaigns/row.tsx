import { Banner, Button, ConfirmationModal, Link, toast, useModal } from '@payloadcms/ui'
import { useId } from 'react'
import type { ConnectionState } from '@/features/marketing/ad-networks/connections'
import { platforms } from '@/features/marketing/ad-networks/labels'
import type { CampaignRow } from '@/features/marketing/campaigns/queries'
import { formatAmount, TOTAL_BUDGET_NOTE } from '@/features/marketing/campaigns/rules'
import { api } from '@/lib/base/api-client'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { trialNotice } from '@/lib/base/trial-notice'
import { ActionButton } from '../panels/action-button'
import { Facts } from '../panels/facts'
import { listWhere } from '../panels/figures'
import { refreshApiData } from '../panels/loaded'
import { Badge, Panel, type Tone } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { useUrlState } from '../panels/use-url-state'

const tones: Record<CampaignRow['delivery']['state'], Tone> = {
  draft: 'plain',
  scheduled: 'plain',
  ended: 'plain',
  active: 'good',
  paused: 'warning',
  limited: 'warning',
  'in-review': 'warning',
  rejected: 'bad',
  'not-showing': 'bad',
  'without-list': 'bad',
}

const datesNote = ({ startDate, endDate }: CampaignRow['design']) =>
  (startDate || endDate) &&
  `Runs${startDate ? ` from ${formatDay(startDate)}` : ''}${endDate ? ` until ${formatDay(endDate)}` : ''}.`

/** Describes the limits at the network that keep the campaign within its total budget. */
function limitsNote({ limits, design, currency, status, delivery }: CampaignRow) {
  if (!limits || status !== 'active' || delivery.state === 'ended') return undefined
  const { dailyCents, lastDay, capCents = Infinity } = limits
  return [
    capCents <= design.totalCents && 'The total budget is set as the spend cap at the network.',
    lastDay &&
      lastDay !== design.endDate &&
      `The network stops it after ${formatDay(lastDay)}. We postpone that day as long as money is left.`,
    dailyCents < Math.floor(design.dailyCents / 100) * 100 &&
      `To stay within the total, it now runs on ${formatAmount(dailyCents / 100, currency)} a day.`,
  ]
    .filter(Boolean)
    .join(' ')
}

type Props = { campaign: CampaignRow; network: ConnectionState }

function Actions({
  campaign: { id, name, status, budget, currency, mode, hasSpentTotal, pausedFor, warnings },
  network,
}: Props) {
  const urlState = useUrlState()
  const { busy, run } = useAction()
  const modalSlug = useId()
  const { openModal } = useModal()
  const path = `/api/advertising/campaigns/${id}`
  const amount = (value: number) => formatAmount(value, currency ?? network.account?.currency)
  const set = (wanted: string) =>
    run('Failed to toggle campaign', async () => {
      await api(`${path}/toggle`, { status: wanted })
      toast.success('Campaign Updated', { description: `Campaign ${wanted}` })
    })
  if (mode === 'demo') return null
  return (
    <div className="ct-row ct-end">
      <Button
        buttonStyle="secondary"
        margin={false}
        onClick={() => urlState.change({ edit: id }, 'push')}
      >
        Edit
      </Button>
      {status === 'draft' && (
        <ActionButton
          label="Delete"
          path={`${path}/delete`}
          question={`Delete the draft “${name}”?`}
          onDone={() => void refreshApiData()}
        />
      )}
      {status === 'paused' && pausedFor && (
        <Button
          buttonStyle="secondary"
          margin={false}
          disabled={busy}
          onClick={() => void set('paused')}
        >
          Keep paused
        </Button>
      )}
      <Button
        buttonStyle="secondary"
        margin={false}
        disabled={busy || (status !== 'active' && hasSpentTotal)}
        onClick={() => (status === 'active' ? void set('paused') : openModal(modalSlug))}
      >
        {status === 'active' ? 'Pause' : 'Start'}
      </Button>
      <ConfirmationModal
        modalSlug={modalSlug}
        heading={`Start “${name}”?`}
        body={`${warnings.map((warning) => `${warning} `).join('')}It will spend ${amount(budget.daily)} a day, up to ${amount(budget.total)} in all. ${network.mode === 'simulated' ? `${trialNotice(network.mode)}.` : TOTAL_BUDGET_NOTE}`}
        confirmLabel="Start campaign"
        onConfirm={() => set('active')}
      />
    </div>
  )
}

export function CampaignCard({ campaign, network }: Props) {
  const { platform, status, mode, budget, performance, results, figuresAt, tag, error } = campaign
  const { delivery, design, warnings } = campaign
  const isTrouble = campaign.hasFault || tones[delivery.state] === 'bad'
  const currency = campaign.currency ?? network.account?.currency
  const fetched = (text: string) => (figuresAt ? text : '–')
  const number = (value: number) => value.toLocaleString('en-GB', { maximumFractionDigits: 1 })
  const resultLink = (collection: string, value: number, text = number(value)) =>
    value ? (
      <Link href={listWhere(collection, 'origin.campaign', tag)} prefetch={false}>
        {text}
      </Link>
    ) : (
      fetched(text)
    )
  return (
    <Panel title={campaign.name}>
      <div className="ct-row">
        <Badge>{platforms[platform]}</Badge>
        <Badge tone={tones[delivery.state]}>{delivery.state.replace('-', ' ')}</Badge>
        {status !== 'draft' && mode !== 'live' && <Badge>{mode}</Badge>}
        {campaign.hasSpentTotal && <span>It has spent its total budget.</span>}
        <Actions {...{ campaign, network }} />
      </div>
      {delivery.reason && <Banner type={isTrouble ? 'error' : 'default'}>{delivery.reason}</Banner>}
      {warnings.map((warning) => (
        <p key={warning} className="ct-warning">
          {warning}
        </p>
      ))}
      {error && (
        <Banner type="error">
          {error} {campaign.isUnfinished && 'We will keep trying to create it automatically.'}
        </Banner>
      )}
      <Facts
        facts={{
          'Daily Budget': formatAmount(budget.daily, currency),
          'Total Budget': formatAmount(budget.total, currency),
          Spent: fetched(formatAmount(budget.spent, currency)),
          Impressions: fetched(number(performance.impressions)),
          Clicks: fetched(number(performance.clicks)),
          CTR: performance.ctr === null ? '–' : `${performance.ctr.toFixed(2)}%`,
          Conversions: fetched(number(performance.conversions)),
          Inquiries: resultLink('inquiries', results.inquiries),
          'Paid seats': resultLink('bookings', results.paidSeats),
          Revenue: resultLink('bookings', results.revenueCents, formatEuros(results.revenueCents)),
          'Return on spend':
            results.returnOnSpend === null ? '–' : `${results.returnOnSpend.toFixed(1)}×`,
        }}
      />
      {budget.spent > 0 && currency !== 'EUR' && (
        <p className="ct-muted">
          Spend is in {currency} and revenue in euros, so no return is worked out.
        </p>
      )}
      <p className="ct-muted">
        Leads to {design.landingPath}, tagged {tag}. {datesNote(design)} {limitsNote(campaign)}
      </p>
    </Panel>
  )
}
