import { Link, NavGroup } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { hasRole, type Role } from '@/lib/access'

const links: { label: string; href: string; least: Role }[] = [
  { label: 'Personal data', href: '/admin/personal-data', least: 'owner' },
]

/** The navigation's entries for our own views. */
export function ViewLinks({ user }: ServerProps) {
  const shown = links.filter(({ least }) => hasRole(user, least))
  if (!shown.length) return null
  return (
    <NavGroup label="Tools">
      {shown.map(({ label, href }) => (
        <Link key={href} href={href} className="nav__link" prefetch={false}>
          <span className="nav__link-label">{label}</span>
        </Link>
      ))}
    </NavGroup>
  )
}
