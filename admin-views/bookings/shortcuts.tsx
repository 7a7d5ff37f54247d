import { env } from '@/lib/env'
import { StatementLink } from '../bank-statements/link'
import { FileButtons } from '../booking-files/list-buttons'
import { LinkButton } from '../panels/link-button'
import { LedgerExportForm } from './ledger-export-form'

export const EnterBooking = () => (
  <div className="ct-stack">
    <div className="ct-row">
      <LinkButton label="Enter a booking" href="/admin/enter-booking" />
      <FileButtons />
      <StatementLink />
    </div>
  </div>
)

export const LedgerExport = () => <LedgerExportForm timeZone={env().TIME_ZONE} />
