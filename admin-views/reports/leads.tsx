'use client'

import { Figures } from '../panels/figures'
import { Panel } from '../panels/panel'
import { Dashboard } from './dashboard'
import { figuresOf } from './figures'
import { LeadList } from './lead-list'
import type { ReportSettings } from './settings'

export const Leads = (settings: ReportSettings) => (
  <Dashboard settings={settings} links={{ 'Summary View': '/admin/summary' }}>
    {(reports) => {
      const { inquiries, verified, tours, active, pageViews, secondsOnSite, scrollDepth } =
        figuresOf(reports)
      return (
        <>
          <Figures figures={[inquiries, verified, ...tours]} />
          <Panel title="Live Visitor Analytics">
            <Figures figures={[active, pageViews, secondsOnSite, scrollDepth]} />
          </Panel>
          <Panel
            title={`All Inquiries & Contact Forms (${inquiries.value.toLocaleString('en-GB')})`}
          >
            <LeadList reports={reports} />
          </Panel>
        </>
      )
    }}
  </Dashboard>
)
