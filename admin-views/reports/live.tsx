'use client'

import { withCommas } from '@/lib/base/words'
import { Figures } from '../panels/figures'
import { Panel, Panels } from '../panels/panel'
import { Tabs } from '../panels/tabs'
import { VisitsBy, VisitsByChannel, VisitsBySource } from './breakdowns'
import { Dashboard } from './dashboard'
import { figuresOf, type Reports } from './figures'
import { LeadList } from './lead-list'
import type { ReportSettings } from './settings'
import { Trend } from './trend'
import { VisitList } from './visit-list'

const REFRESH_MS = 30_000

function LiveAnalytics({ reports }: { reports: Reports }) {
  const { active, visitors, pageViews, timeOnSite, scrollDepth, inquiries } = figuresOf(reports)
  return (
    <>
      <Figures figures={[active, visitors, pageViews, timeOnSite, scrollDepth, inquiries]} />
      <Trend name="Visitors" series={reports.visitors.series} />
      <Panels>
        <VisitsBy reports={reports} by="pageViews" title="Top Pages" top={5} />
        <VisitsBySource reports={reports} title="Top Sources" top={5} />
        <VisitsBy reports={reports} by="countries" title="Top Countries" top={5} />
      </Panels>
      <Panels>
        <VisitsByChannel reports={reports} title="Channels" />
        <VisitsBy reports={reports} by="tourInterests" title="Tour Pages Seen" />
        <VisitsBy reports={reports} by="deviceTypes" title="Devices" />
      </Panels>
      <Panel title="Recent Inquiries">
        <LeadList reports={reports} newest={5} brief refreshMs={REFRESH_MS} />
      </Panel>
    </>
  )
}

export const Live = (settings: ReportSettings) => (
  <Dashboard
    settings={settings}
    refreshMs={REFRESH_MS}
    links={{ 'Summary View': '/admin/summary' }}
  >
    {(reports) => (
      <Tabs
        label="Live"
        tabs={[
          { key: 'live', label: 'Live Analytics', content: <LiveAnalytics reports={reports} /> },
          {
            key: 'inquiries',
            label: `All Inquiries (${withCommas(reports.inquiries.totalInquiries)})`,
            content: <LeadList reports={reports} refreshMs={REFRESH_MS} />,
          },
          {
            key: 'visitors',
            label: 'Recent Visitors',
            content: <VisitList visits={reports.visitors.recentSessions} />,
          },
        ]}
      />
    )}
  </Dashboard>
)
