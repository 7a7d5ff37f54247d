import { createLocalReq, type ServerProps } from 'payload'
import { hasRole } from '@/lib/cms/access'
import { env } from '@/lib/env'
import { LedgerExportForm } from '../bookings/ledger-export-form'
import { ConfirmNumbers } from './confirm-numbers'

export const InvoiceListTools = async ({ payload, user }: ServerProps) => (
  <div className="ct-stack">
    <ConfirmNumbers req={await createLocalReq({}, payload)} isOwner={hasRole(user, 'owner')} />
    <LedgerExportForm
      timeZone={env().TIME_ZONE}
      path="/api/invoices/export"
      purpose="For your invoicing tool, with a row for each line."
    />
  </div>
)
