import { Banner, Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { GENERAL, tourNamed } from '@/features/office/reports/filter-rules'
import type { InquiryReport } from '@/features/office/reports/inquiries'
import { withAnd } from '@/lib/base/words'
import type { Condition } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { Loaded, refreshAnswers } from '../panels/loaded'
import { useAddress } from '../panels/use-address'
import { is, UNVERIFIED, VERIFIED, type Reports } from './figures'
import { FiltersAndSearch, PeriodPicker } from './filters'
import { SettingContext, type Setting } from './setting'
import { DATES, FILTERS, useInquiries, useVisitors } from './use-reports'

type Props = {
  setting: Setting
  /** Other views, by the label of their button. */
  links: Record<string, string>
  /** With the filters for inquiries, and their export. */
  filtered?: boolean
  refreshMs?: number
  children: (reports: Reports) => ReactNode
}

function conditionsOf(get: (name: string) => string, inquiries: InquiryReport) {
  const [tour, country] = [tourNamed(get('tour'), inquiries.tours), get('country').trim()]
  const conditions: (Condition | '' | undefined)[] = [
    get('tour') === GENERAL ? is('tour', null) : tour && is('tour', tour.id),
    country && ['country', 'contains', country],
    get('channel') && is('origin.channel', get('channel')),
    { verified: VERIFIED, unverified: UNVERIFIED }[get('verified')],
  ]
  return conditions.filter((condition) => Array.isArray(condition))
}

/** The filters as they narrow the visitors of the Conversion Rate, in words. */
function whichVisitors(get: (name: string) => string, { tours }: InquiryReport) {
  const [tour, country] = [tourNamed(get('tour'), tours), get('country').trim()]
  const did = [
    ...(tour ? ['saw this tour'] : []),
    ...(get('channel') ? ['came by this channel', 'consented'] : []),
  ]
  return [country && ` in “${country}”`, did.length ? ` who ${withAnd(did)}` : ''].join('')
}

function Notice({
  visitors,
  inquiries,
  onLaptop,
}: Pick<Reports, 'visitors' | 'inquiries'> & Setting) {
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
      {onLaptop && (
        <>
          {' '}
          To try these views with a year of demo data, run <code>npm run seed -- --demo</code>.
        </>
      )}
    </Banner>
  )
}

/** What the four views share: their buttons, the period, loading, and the empty and failed states. */
export function Dashboard({ setting, links, filtered, refreshMs, children }: Props) {
  const address = useAddress()
  const [ofVisitors, ofInquiries] = [useVisitors(refreshMs), useInquiries(refreshMs)]
  const [visitors, inquiries] = [ofVisitors.data, ofInquiries.data]
  const shown = inquiries && { dateFrom: inquiries.period.from, dateTo: inquiries.period.to }
  return (
    <SettingContext value={setting}>
      <div className="ct-row">
        <Button buttonStyle="secondary" margin={false} onClick={() => void refreshAnswers()}>
          Refresh Data
        </Button>
        {filtered && (
          <LinkButton
            download
            label="Export CSV"
            href={address.carry('/api/inquiries/export', FILTERS, shown)}
          />
        )}
        {Object.entries(links).map(([label, path]) => (
          <LinkButton key={label} label={label} href={address.carry(path, DATES)} />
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
          [filtered ? 'Failed to fetch data' : 'Failed to fetch inquiries', ofInquiries],
          [filtered ? 'Failed to fetch data' : 'Failed to fetch analytics', ofVisitors],
        ]}
      >
        {visitors && inquiries && (
          <div className="ct-sections">
            <Notice {...{ visitors, inquiries }} {...setting} />
            {children({
              visitors,
              inquiries,
              narrowed: conditionsOf(address.get, inquiries),
              whichVisitors: whichVisitors(address.get, inquiries),
              search: address.get('search').trim(),
            })}
          </div>
        )}
      </Loaded>
    </SettingContext>
  )
}
