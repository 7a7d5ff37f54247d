'use client'

import { Link } from '@payloadcms/ui'
import {
  geographicFocus,
  knownCountries,
  marketingAdvice,
  type Advice,
} from '@/features/office/reports/advice'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { Figures, type Condition } from '../panels/figures'
import { Loaded } from '../panels/loaded'
import { Panel, Panels } from '../panels/panel'
import { Tabs } from '../panels/tabs'
import {
  InquiriesBy,
  InquiriesByTour,
  Verification,
  VisitsBy,
  VisitsByChannel,
  VisitsBySource,
} from './breakdowns'
import { Dashboard } from './dashboard'
import { DiscountCodes } from './discount-codes'
import {
  change,
  figuresOf,
  inquiriesLink,
  is,
  ledgerLink,
  UNVERIFIED,
  VERIFIED,
  type Reports,
} from './figures'
import { Funnel } from './funnel'
import { LeadList } from './lead-list'
import { useReportSettings, type ReportSettings } from './settings'
import { Trend } from './trend'
import { useRevenue } from './use-reports'

type Props = { reports: Reports }

const Recommendation = ({ title, text }: Advice) => (
  <Panel title={title}>
    <p>{text}</p>
  </Panel>
)

function Overview({ reports }: Props) {
  const { inquiries, conversion, verified, active, visitors } = figuresOf(reports)
  const answer = useRevenue()
  const { revenueCents = 0, previous, series = [] } = answer.data ?? {}
  const revenue = {
    label: 'Revenue',
    value: formatEuros(revenueCents),
    note: change(revenueCents, previous?.revenueCents ?? 0, formatEuros),
    href: ledgerLink(reports),
  }
  return (
    <Loaded heading="Error Loading Analytics" sources={[['Failed to fetch data', answer]]}>
      <Figures
        figures={[
          inquiries,
          conversion,
          { ...verified, label: 'Email Verified' },
          active,
          visitors,
          revenue,
        ]}
      />
      <Panels>
        <Trend name="Visitors" series={reports.visitors.series} />
        <Trend name="Inquiries" series={reports.inquiries.series} />
        <Trend name="Revenue" series={series} show={formatEuros} />
      </Panels>
      <Panels>
        <InquiriesByTour reports={reports} title="Tour Interest" />
        <Verification reports={reports} title="Email Verification" />
      </Panels>
      <Panels>
        <VisitsBy reports={reports} by="pageViews" title="Top Pages" />
        <VisitsBySource reports={reports} title="Top Sources" />
        <VisitsByChannel reports={reports} title="Channels" />
      </Panels>
    </Loaded>
  )
}

const LeadAnalysis = ({ reports }: Props) => (
  <Panels>
    <Panel title="Recent Inquiries">
      <LeadList reports={reports} newest={5} deletable />
    </Panel>
    <InquiriesBy reports={reports} by="source" title="Lead Sources" top={20} />
  </Panels>
)

function Geography({ reports }: Props) {
  const countries = knownCountries(reports.inquiries)
  const top = countries[0]?.name
  return (
    <>
      <Figures
        figures={[
          {
            label: 'Top Market',
            value: top ?? '–',
            href: inquiriesLink(reports, is('country', top ?? null)),
          },
          {
            label: 'Total Countries',
            value: countries.length,
            href: inquiriesLink(reports, ['country', 'exists', 'true']),
          },
        ]}
      />
      <Panels>
        <InquiriesBy reports={reports} by="country" title="Top Countries" />
        <Recommendation {...geographicFocus(reports.inquiries)} />
      </Panels>
    </>
  )
}

function Marketing({ reports }: Props) {
  const { totalInquiries, verifiedEmails, leadValueCents } = reports.inquiries
  const { isOwner } = useReportSettings()
  const worth = (label: string, leads: number, ...where: Condition[]) => ({
    label,
    value: formatEuros(leads * leadValueCents),
    note: `Estimate for ${count(leads, 'inquiry', 'inquiries')}`,
    href: inquiriesLink(reports, ...where),
  })
  return (
    <>
      <Panels>
        {marketingAdvice(reports.inquiries).map((advice) => (
          <Recommendation key={advice.title} {...advice} />
        ))}
      </Panels>
      <Panel title="ROI Opportunities">
        <Figures
          figures={[
            worth('Verified Lead Value', verifiedEmails, VERIFIED),
            worth('Potential Lead Value', totalInquiries - verifiedEmails, UNVERIFIED),
            worth('Total Lead Value', totalInquiries),
          ]}
        />
        <p className="ct-muted">
          Estimates, not revenue: each inquiry is valued at {formatEuros(leadValueCents)}, as if it
          became a booking.{' '}
          {isOwner && <Link href="/admin/globals/analytics-settings">Change this value</Link>}
        </p>
      </Panel>
    </>
  )
}

export const Analytics = ({ hasCodes, ...settings }: ReportSettings & { hasCodes: boolean }) => (
  <Dashboard
    settings={settings}
    filtered
    links={{
      ...(settings.isOwner && { 'Advertising Dashboard': '/admin/advertising' }),
      'Simple Dashboard': '/admin/leads',
    }}
  >
    {(reports) => (
      <Tabs
        label="Analytics"
        tabs={[
          { key: 'overview', label: 'Overview', content: <Overview reports={reports} /> },
          { key: 'leads', label: 'Lead Analysis', content: <LeadAnalysis reports={reports} /> },
          { key: 'geography', label: 'Geography', content: <Geography reports={reports} /> },
          { key: 'marketing', label: 'Marketing', content: <Marketing reports={reports} /> },
          { key: 'funnel', label: 'Funnel', content: <Funnel reports={reports} /> },
          ...(hasCodes
            ? [
                {
                  key: 'codes',
                  label: 'Discount codes',
                  content: <DiscountCodes reports={reports} />,
                },
              ]
            : []),
        ]}
      />
    )}
  </Dashboard>
)
