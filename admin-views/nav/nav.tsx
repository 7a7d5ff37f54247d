import type { ServerProps } from 'payload'
import { isTrading } from '@/features/office/set-up/on-home'
import { hasRole } from '@/lib/cms/access'
import { brandOfRequest } from '../brand/logo'
import { sectionsFor } from './places'
import { Sidebar } from './sidebar'

/** Replaces Payload's navigation. */
export async function Nav({ payload, user }: ServerProps) {
  const [{ name, accent }, isBeforeLaunch] = await Promise.all([
    brandOfRequest(payload),
    hasRole(user, 'owner') && isTrading(payload).then((trading) => !trading),
  ])
  return (
    <Sidebar
      {...{ name, accent, isBeforeLaunch }}
      sections={sectionsFor(user)}
      hasCounts={hasRole(user, 'staff')}
    />
  )
}
