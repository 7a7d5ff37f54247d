import type { CollectionConfig, Field } from 'payload'
import { platforms } from '@/features/marketing/ad-networks/labels'
import { collectionAccess, nobody, owners } from '@/lib/cms/access'
import { modeField, optionsOf } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'
import { callsToAction } from '@/providers/ads/types'

const each = (names: string[], field: object) => names.map((name) => ({ name, ...field }) as Field)

/** Changed only through the Campaigns view, so that it always agrees with its network. */
export const Campaigns: CollectionConfig = {
  slug: 'campaigns',
  custom: noPersonalData,
  access: collectionAccess({ read: owners, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true, useAsTitle: 'name' },
  fields: [
    ...each(['name', 'landingPath'], { type: 'text', required: true }),
    { name: 'platform', type: 'select', required: true, options: optionsOf(platforms) },
    { name: 'status', type: 'select', required: true, options: ['draft', 'paused', 'active'] },
    { name: 'objective', type: 'select', required: true, options: ['conversions', 'traffic'] },
    { name: 'callToAction', type: 'select', required: true, options: [...callsToAction] },
    modeField,
    // Hundredths of the ad account's currency, which a draft does not have yet.
    ...each(['dailyCents', 'totalCents', 'ageMin', 'ageMax'], { type: 'number', required: true }),
    // Days on the calendar of the ad account, whose zone is `timeZone`.
    ...each(['startDate', 'endDate', 'timeZone'], { type: 'text' }),
    ...each(['locations', 'headlines', 'descriptions', 'keywords'], {
      type: 'text',
      hasMany: true,
    }),
    { name: 'audiences', type: 'relationship', relationTo: 'audiences', hasMany: true },
    { name: 'tour', type: 'relationship', relationTo: 'tours' },
    { name: 'picture', type: 'relationship', relationTo: 'gallery-images' },
    // The tag is the landing link's utm_campaign.
    ...each(['tag', 'requestKey'], { type: 'text', required: true, unique: true }),
    // The keys of later forms that asked for the same campaign.
    { name: 'otherKeys', type: 'text', hasMany: true },
    ...each(['accountId', 'currency', 'error', 'pausedFor'], { type: 'text' }),
    // The owner chose conversions as the goal, but the ad account does not track any.
    { name: 'aimsAtClicks', type: 'checkbox' },
    { name: 'revision', type: 'number' },
    // What the network has, and a change that it has not confirmed yet.
    ...each(['limits', 'review', 'lists', 'change'], { type: 'json' }),
    // The network's ids.
    { name: 'parts', type: 'json' },
    ...each(['spentCents', 'impressions', 'clicks', 'conversions', 'failures'], { type: 'number' }),
    // `resumeAt` is set for as long as a creation may have left something at the network.
    ...each(['figuresAt', 'statusAt', 'resumeAt', 'retryAt', 'busyUntil'], { type: 'date' }),
  ],
}
