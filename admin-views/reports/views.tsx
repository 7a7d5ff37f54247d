import type { ComponentType } from 'react'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { hasRole } from '@/lib/cms/access'
import { operatorDay } from '@/lib/env/operator-day'
import { staffView } from '../panels/staff-view'
import { Analytics } from './analytics'
import { Leads } from './leads'
import { Live } from './live'
import type { Setting } from './setting'
import { Summary } from './summary'

const view = (title: string, intro: string, Screen: ComponentType<Setting>) =>
  staffView({
    title,
    intro,
    allow: 'staff',
    render: ({ user }) => (
      <Screen
        today={operatorDay()}
        onLaptop={siteMode() !== 'live'}
        isOwner={hasRole(user, 'owner')}
      />
    ),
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
export const AnalyticsView = view(
  'Analytics and reports',
  'Which tours, countries and sources turn into inquiries and paid seats. The filters narrow the inquiries and both sides of the Conversion Rate. Other figures of visits, and revenue, follow the dates only.',
  Analytics,
)
