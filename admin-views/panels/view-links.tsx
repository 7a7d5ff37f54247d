import { Link, NavGroup } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { hasRole, type Role } from '@/lib/cms/access'

const groups: { label: string; least: Role; views: Record<string, string> }[] = [
  { label: 'Terms', least: 'staff', views: { 'collections/policies': 'Policies' } },
  {
    label: 'Reports',
    least: 'staff',
    views: { live: 'Live', summary: 'Summary', leads: 'Leads', analytics: 'Analytics' },
  },
  {
    label: 'Marketing',
    least: 'owner',
    views: { advertising: 'Advertising', campaigns: 'Campaigns' },
  },
  {
    label: 'Tools',
    least: 'owner',
    views: {
      'personal-data': 'Personal data',
      retention: 'Retention',
      'system-test': 'System test',
    },
  },
]

/** The navigation's entries for our own views. */
export const ViewLinks = ({ user }: ServerProps) =>
  groups
    .filter(({ least }) => hasRole(user, least))
    .map(({ label, views }) => (
      <NavGroup key={label} label={label}>
        {Object.entries(views).map(([path, name]) => (
          <Link key={path} href={`/admin/${path}`} className="nav__link" prefetch={false}>
            <span className="nav__link-label">{name}</span>
          </Link>
        ))}
      </NavGroup>
    ))
