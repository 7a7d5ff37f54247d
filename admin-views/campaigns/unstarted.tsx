import { Banner } from '@payloadcms/ui'
import type { CampaignRow } from '@/features/marketing/campaigns/queries'
import { formatMoment } from '../panels/format-moment'

/**
 * Lists campaigns that have not run yet. A creation whose response was lost looks like a failure,
 * and the owner might create the campaign twice.
 */
export function Unstarted({ campaigns, timeZone }: { campaigns: CampaignRow[]; timeZone: string }) {
  const names = campaigns
    .filter(
      ({ status, isUnfinished, performance }) =>
        isUnfinished || (status === 'paused' && !performance.impressions),
    )
    .map(({ name, createdAt }) => `“${name}” (${formatMoment(createdAt, timeZone)})`)
  return names.length ? (
    <div role="status">
      <Banner type="info">
        Already created, and not shown to anyone yet: {names.join(', ')}. If that is the campaign
        you mean, go back and start it from the list.
      </Banner>
    </div>
  ) : null
}
