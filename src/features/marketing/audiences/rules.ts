import { formatDay } from '@/lib/base/day'
import type { Audience } from '@/payload-types'

/** Both minimums count only people with advertising consent. */
export const MIN_CONTACTS = 50
export const MIN_CONTACTS_TO_SERVE = 100

export const TOO_FEW =
  'Minimum 50 contacts needed for audience creation. Consider combining segments or collecting more data.'
export const MAY_NOT_SERVE =
  'With fewer than 100 people, Google and Meta may not serve ads to this list.'
export const CONNECT_FIRST = 'Connect Google Ads first to create audiences automatically.'

export type Criteria = Pick<Audience, 'country' | 'verified' | 'booked' | 'seenFrom' | 'seenTo'> & {
  tours?: string[] | null
}

export function describeCriteria(
  { tours, country, verified, booked, seenFrom, seenTo }: Criteria,
  titleOf: (id: string) => string,
) {
  const lines = [
    tours?.length && `Interested in ${tours.map(titleOf).join(' or ')}`,
    country && `Country: ${country}`,
    verified && { yes: 'Verified email', no: 'Email not verified' }[verified],
    booked && { yes: 'Has booked', no: 'Has not booked' }[booked],
    seenFrom && `Last in touch on or after ${formatDay(seenFrom)}`,
    seenTo && `Last in touch on or before ${formatDay(seenTo)}`,
  ].filter((line) => typeof line === 'string' && line !== '')
  return lines.length ? (lines as string[]) : ['Every contact']
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

/** Such as 5K-15K. */
export const reachOf = ({ reachFrom, reachTo }: Pick<Audience, 'reachFrom' | 'reachTo'>) =>
  [reachFrom, reachTo]
    .flatMap((people) => (people == null ? [] : compact.format(people)))
    .join('-') || null
