import { z } from 'zod'
import { batchesOf, daysSince } from '../ads/conventions'
import type { MetaSettings } from '../ads/settings'
import type { AdNetwork, Conversion } from '../ads/types'
import type { MetaApi } from './api'
import { hashEmail } from './audiences'

// One event older than seven days fails its whole batch, so the limit has a margin of one hour.
const MAX_AGE_DAYS = 7 - 1 / 24

const eventOf = ({
  id,
  kind,
  at,
  email,
  valueCents,
  clickIds,
  clickedAt,
  browser,
}: Conversion) => ({
  event_id: id,
  event_name: kind === 'booking' ? 'Purchase' : 'Lead',
  event_time: Math.floor(at.getTime() / 1000),
  action_source: browser ? 'website' : 'other',
  event_source_url: browser?.pageUrl,
  user_data: {
    em: [hashEmail(email)],
    fbc: clickIds.fbclid ? `fb.1.${(clickedAt ?? at).getTime()}.${clickIds.fbclid}` : undefined,
    client_user_agent: browser?.userAgent,
  },
  ...((kind === 'booking' || valueCents !== undefined) && {
    custom_data: { value: (valueCents ?? 0) / 100, currency: 'EUR' },
  }),
})

export const metaConversions = (api: MetaApi, { pixelId }: MetaSettings) =>
  ({
    takesConversions: () => Boolean(pixelId),

    async reportConversions(conversions) {
      if (!pixelId) return []
      const due = conversions.filter(({ at }) => daysSince(at) < MAX_AGE_DAYS)
      for (const batch of batchesOf(1000, due)) {
        await api.post(`${pixelId}/events`, z.object({ events_received: z.number() }), {
          data: batch.map(eventOf),
        })
      }
      return []
    },
  }) satisfies Partial<AdNetwork>
