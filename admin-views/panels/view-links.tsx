import { Link, NavGroup } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { hasRole, type Role } from '@/lib/cms/access'

const groups: { label: string; minRole: Role; views: Record<string, string> }[] = [
  { label: 'Contacts', minRole: 'staff', views: { people: 'People' } },
  { label: 'Terms', minRole: 'staff', views: { 'collections/policies': 'Policies' } },
  {
    label: 'Reports',
    minRole: 'staff',
    views: {
      live: 'Live',
      summary: 'Summary',
      leads: 'Leads',
      analytics: 'Analytics',
      calendar: 'Calendar feed',
    },
  },
  { label: 'Books', minRole: 'owner', views: { finance: 'Finance' } },
  {
    label: 'Marketing',
    minRole: 'owner',
    views: { advertising: 'Advertising', campaigns: 'Campaigns' },
  },
  {
    label: 'Tools',
    minRole: 'owner',
    views: {
      'set-up': 'Set-up guide',
      samples: 'Samples',
      'personal-data': 'Personal data',
      retention: 'Retention',
      'system-test': 'System test',
    },
  },
]

/** The navigation's entries for our own views. */
export const ViewLinks = ({ user }: ServerProps) =>
  groups
    .filter(({ minRole }) => hasRole(user, minRole))
    .map(({ label, views }) => (
      <NavGroup key={label} label={label}>
        {Object.entries(views).map(([path, name]) => (
          <Link key={path} href={`/admin/${path}`} className="nav__link" prefetch={false}>
            <span>{name}</span>
          </Link>
        ))}
      </NavGroup>
    ))
