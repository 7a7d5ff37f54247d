import { percent } from '@/features/office/reports/advice'
import { SEARCHED } from '@/features/office/reports/filter-rules'
import type { InquiryReport } from '@/features/office/reports/inquiries'
import type { VisitorReport } from '@/features/office/reports/visitors'
import { count, withCommas } from '@/lib/base/words'
import { listMatching, type Condition, type Figure } from '../panels/figures'

/**
 * The data for all four views. `filterConditions` holds the URL's filters, other than the dates.
 */
export type Reports = {
  visitors: VisitorReport
  inquiries: InquiryReport
  filterConditions: Condition[]
  whichVisitors: string
  search: string
}

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}m ${seconds % 60}s`

export const cameFrom = (source: string, channel: string | null) =>
  channel && channel !== source ? `${source} (${channel})` : source

export function change(value: number, before: number, show = withCommas) {
  const earlier = `${show(before)} in the period before`
  if (before <= 0 || value === before) return earlier
  return `${value > before ? '+' : '−'}${percent(Math.abs(value - before), before)}% on ${earlier}`
}

export const visitsLink = ({ visitors: { period } }: Reports, ...more: Condition[]) =>
  listMatching('sessions', [
    ['day', 'greater_than_equal', period.from],
    ['day', 'less_than_equal', period.to],
    ...more,
  ])

const during = ({ inquiries: { between } }: Reports, field = 'createdAt'): Condition[] => [
  [field, 'greater_than_equal', between.from],
  [field, 'less_than', between.until],
]

export const createdLink = (reports: Reports, collection: string, ...more: Condition[]) =>
  listMatching(collection, [...during(reports), ...more])

export const ledgerLink = (reports: Reports) => listMatching('payments', during(reports, 'paidAt'))

/** The bookings that `soldDuring` counts. */
export const bookingsLink = (reports: Reports, ...more: Condition[]) =>
  listMatching(
    'bookings',
    [...during(reports), is('soldAt', null), ...more],
    [...during(reports, 'soldAt'), ...more],
  )

export function inquiriesLink(reports: Reports, ...more: Condition[]) {
  const all = [...during(reports), ...reports.filterConditions, ...more]
  // The list's own search matches each word separately, and would find more than the report.
  const searches = SEARCHED.map((field): Condition[] => [
    ...all,
    [field, 'contains', reports.search],
  ])
  return listMatching('inquiries', ...(reports.search ? searches : [all]))
}

export const is = (field: string, value: string | null): Condition =>
  value === null ? [field, 'exists', 'false'] : [field, 'equals', value]

export const isOneOf = (field: string, values: string[]): Condition => [
  field,
  values.length > 1 ? 'in' : 'equals',
  values.join(),
]

export const isNoneOf = (field: string, values: (string | null)[]): Condition[] =>
  values.map((value) => (value === null ? [field, 'exists', 'true'] : [field, 'not_equals', value]))

export const VERIFIED = is('verificationStatus', 'valid')
export const UNVERIFIED: Condition = ['verificationStatus', 'not_equals', 'valid']

/** Builds every card. Each view picks the cards that it shows. */
export function figuresOf(reports: Reports) {
  const { visitors, inquiries } = reports
  const ofVisits = (
    label: string,
    name: keyof VisitorReport['previous'],
    show?: (value: number) => string,
  ): Figure => ({
    label,
    value: show?.(visitors.stats[name]) ?? visitors.stats[name],
    note: change(visitors.stats[name], visitors.previous[name], show),
    href: visitsLink(reports),
  })
  const ofInquiries = (
    label: string,
    name: keyof InquiryReport['previous'],
    ...more: Condition[]
  ): Figure => ({
    label,
    value: inquiries[name],
    note: change(inquiries[name], inquiries.previous[name]),
    href: inquiriesLink(reports, ...more),
  })
  const { visitors: reached = 0, whyNot } = inquiries.reached
  return {
    inquiries: ofInquiries('Total Inquiries', 'totalInquiries'),
    verified: ofInquiries('Verified Emails', 'verifiedEmails', VERIFIED),
    visitors: ofVisits('Visitors', 'totalVisitors'),
    pageViews: ofVisits('Page Views', 'totalPageViews'),
    timeOnSite: ofVisits('Average Time on Site', 'averageTimeOnSite', minutesAndSeconds),
    secondsOnSite: ofVisits(
      'Average Time on Site',
      'averageTimeOnSite',
      (seconds) => `${seconds}s`,
    ),
    scrollDepth: ofVisits('Scroll Depth', 'averageScrollDepth', (depth) => `${depth}%`),
    active: {
      label: 'Active Visitors',
      value: visitors.activeVisitors,
      note: 'In the last 5 minutes',
      href: listMatching('sessions', [['lastSeenAt', 'greater_than_equal', visitors.activeSince]]),
    },
    conversion: {
      label: 'Conversion Rate',
      value: reached ? `${percent(inquiries.totalInquiries, reached)}%` : '–',
      note: whyNot
        ? `No rate with these filters: ${whyNot}`
        : `${count(inquiries.totalInquiries, 'inquiry', 'inquiries')} from ${count(reached, 'visitor')}${reports.whichVisitors}`,
      href: inquiriesLink(reports),
    },
    tours: inquiries.tours.map(({ id, title, count }) => ({
      label: title,
      value: count,
      href: inquiriesLink(reports, is('tour', id)),
    })),
  }
}
