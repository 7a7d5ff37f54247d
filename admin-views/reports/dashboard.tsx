import { Banner, Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { GENERAL, tourNamed } from '@/features/office/reports/filter-rules'
import type { InquiryReport } from '@/features/office/reports/inquiries'
import { withAnd } from '@/lib/base/words'
import type { Condition } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { Loaded, refreshApiData } from '../panels/loaded'
import { useUrlState } from '../panels/use-url-state'
import { is, UNVERIFIED, VERIFIED, type Reports } from './figures'
import { FiltersAndSearch, PeriodPicker } from './filters'
import { ReportSettingsContext, type ReportSettings } from './settings'
import { DATES, FILTERS, useInquiries, useVisitors } from './use-reports'

type Props = {
  settings: ReportSettings
  /** Links to other views, keyed by button label. */
  links: Record<string, string>
  /** Shows the inquiry filters and the export button. */
  filtered?: boolean
  refreshMs?: number
  children: (reports: Reports) => ReactNode
}

function conditionsOf(get: (name: string) => string, inquiries: InquiryReport) {
  const tour = tourNamed(get('tour'), inquiries.tours)
  const country = get('country').trim()
  const conditions: (Condition | '' | undefined)[] = [
    get('tour') === GENERAL ? is('tour', null) : tour && is('tour', tour.id),
    country && ['country', 'contains', country],
    get('channel') && is('origin.channel', get('channel')),
    { verified: VERIFIED, unverified: UNVERIFIED }[get('verified')],
  ]
  return conditions.filter((condition) => Array.isArray(condition))
}

/** Describes which visitors the Conversion Rate counts under the current filters. */
function whichVisitors(get: (name: string) => string, { tours }: InquiryReport) {
  const tour = tourNamed(get('tour'), tours)
  const country = get('country').trim()
  const did = [
    ...(tour ? ['saw this tour'] : []),
    ...(get('channel') ? ['came by this channel', 'consented'] : []),
  ]
  return [country && ` in “${country}”`, did.length ? ` who ${withAnd(did)}` : ''].join('')
}

function Notice({
  visitors,
  inquiries,
  isTrialSite,
}: Pick<Reports, 'visitors' | 'inquiries'> & ReportSettings) {
  if (visitors.includesDemo)
    return (
      <Banner type="info">
        These figures include made-up demo data. To remove it, run{' '}
        <code>npm run seed -- --remove-demo</code>.
      </Banner>
    )
  if (visitors.stats.totalVisitors || inquiries.totalInquiries) return null
  return (
    <Banner type="info">
      Nothing was recorded in this period. Signed-in staff are not counted, so open the site in a
      private window to see a visit arrive.
      {isTrialSite && (
        <>
          {' '}
          To try these views with a year of demo data, run <code>npm run seed -- --demo</code>.
        </>
      )}
    </Banner>
  )
}

/** What the four views share: their buttons, the period, loading, and the empty and failed states. */
export function Dashboard({ settings, links, filtered, refreshMs, children }: Props) {
  const urlState = useUrlState()
  const visitorsQuery = useVisitors(refreshMs)
  const inquiriesQuery = useInquiries(refreshMs)
  const visitors = visitorsQuery.data
  const inquiries = inquiriesQuery.data
  const shown = inquiries && { dateFrom: inquiries.period.from, dateTo: inquiries.period.to }
  return (
    <ReportSettingsContext value={settings}>
      <div className="ct-row">
        <Button buttonStyle="secondary" margin={false} onClick={() => void refreshApiData()}>
          Refresh Data
        </Button>
        {filtered && (
          <LinkButton
            download
            label="Export CSV"
            href={urlState.carry('/api/inquiries/export', FILTERS, shown)}
          />
        )}
        {Object.entries(links).map(([label, path]) => (
          <LinkButton key={label} label={label} href={urlState.carry(path, DATES)} />
        ))}
      </div>
      {filtered ? (
        <FiltersAndSearch inquiries={inquiries} />
      ) : (
        <PeriodPicker inquiries={inquiries} />
      )}
      <Loaded
        heading={filtered ? 'Error Loading Analytics' : 'Error Loading Dashboard'}
        sources={[
          [filtered ? 'Failed to fetch data' : 'Failed to fetch inquiries', inquiriesQuery],
          [filtered ? 'Failed to fetch data' : 'Failed to fetch analytics', visitorsQuery],
        ]}
      >
        {visitors && inquiries && (
          <div className="ct-sections">
            <Notice {...{ visitors, inquiries }} {...settings} />
            {children({
              visitors,
              inquiries,
              filterConditions: conditionsOf(urlState.get, inquiries),
              whichVisitors: whichVisitors(urlState.get, inquiries),
              search: urlState.get('search').trim(),
            })}
          </div>
        )}
      </Loaded>
    </ReportSettingsContext>
  )
}
