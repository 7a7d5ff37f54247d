import type { ServerProps } from 'payload'
import { hasRole } from '@/lib/cms/access'
import { env } from '@/lib/env'
import { LinkButton } from '../panels/link-button'
import { MissingAddresses } from './missing-addresses'

export const ListButtons = () => (
  <div className="ct-stack">
    <div className="ct-row">
      <LinkButton label="Paste or import a list" href="/admin/import-redirects" />
    </div>
  </div>
)

/** The counts are about visits, which an editor does not see. */
export const MissingSection = ({ user }: ServerProps) =>
  hasRole(user, 'staff') && <MissingAddresses timeZone={env().TIME_ZONE} />
