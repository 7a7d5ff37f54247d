import type { PayloadRequest } from 'payload'
import type { ComponentType } from 'react'
import { hasDiscountCodes } from '@/features/office/reports/discount-codes'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { hasRole } from '@/lib/cms/access'
import { operatorDay } from '@/lib/env/operator-day'
import { staffView } from '../panels/staff-view'
import { Analytics } from './analytics'
import { Leads } from './leads'
import { Live } from './live'
import { ReportTabs } from './report-tabs'
import type { ReportSettings } from './settings'
import { Summary } from './summary'

const settingsFor = ({ user }: PayloadRequest): ReportSettings => ({
  today: operatorDay(),
  isTrialSite: siteMode() !== 'live',
  isOwner: hasRole(user, 'owner'),
})

const view = (title: string, intro: string, Screen: ComponentType<ReportSettings>) =>
  staffView({
    title,
    intro,
    allow: 'staff',
    tabs: <ReportTabs />,
    render: (req) => <Screen {...settingsFor(req)} />,
  })

export const LiveView = view(
  'Live Dashboard',
  'Who is on the site, and who has written. It refreshes every 30 seconds.',
  Live,
)
export const SummaryView = view('Analytics Dashboard', 'Inquiries and visits at a glance.', Summary)
export const LeadsView = view(
  'Admin Dashboard',
  'Every inquiry of the period, newest first.',
  Leads,
)
export const AnalyticsView = staffView({
  title: 'Analytics and reports',
  intro:
    'Which tours, countries and sources turn into inquiries and paid seats. The filters apply to the inquiries, and to the visitors counted in the Conversion Rate. For revenue and the other visit figures, only the dates apply.',
  allow: 'staff',
  tabs: <ReportTabs />,
  render: async (req) => (
    <Analytics {...settingsFor(req)} hasCodes={await hasDiscountCodes(req.payload)} />
  ),
})
