'use client'

import { Figures } from '../panels/figures'
import { Panel, Panels } from '../panels/panel'
import { InquiriesByTour, VisitsBy } from './breakdowns'
import { Dashboard } from './dashboard'
import { figuresOf } from './figures'
import { LeadList } from './lead-list'
import type { ReportSettings } from './settings'
import { VisitList } from './visit-list'

export const Summary = (settings: ReportSettings) => (
  <Dashboard settings={settings} links={{ 'Detailed View': '/admin/live' }}>
    {(reports) => {
      const { inquiries, verified, active, pageViews } = figuresOf(reports)
      return (
        <>
          <Figures figures={[inquiries, verified, active, pageViews]} />
          <Panels>
            <InquiriesByTour reports={reports} title="Tour Interest Breakdown" />
            <VisitsBy reports={reports} by="deviceTypes" title="Device Analytics" />
            <VisitsBy reports={reports} by="countries" title="Visitor Locations" top={5} />
          </Panels>
          <Panels>
            <Panel title="Recent Inquiries">
              <LeadList reports={reports} newest={5} brief />
            </Panel>
            <Panel title="Current Visitor Activity">
              <VisitList visits={reports.visitors.recentSessions.slice(0, 3)} brief />
            </Panel>
          </Panels>
        </>
      )
    }}
  </Dashboard>
)
