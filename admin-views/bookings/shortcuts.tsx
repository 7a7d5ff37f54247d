import { Button } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { env } from '@/lib/env'
import { LedgerExportForm } from './ledger-export-form'

const enter = (label: string, query = '') => (
  <div className="ct-stack">
    <div className="ct-row">
      <Button el="link" to={`/admin/enter-booking${query}`} buttonStyle="secondary" margin={false}>
        {label}
      </Button>
    </div>
  </div>
)

export const EnterBooking = () => enter('Enter a booking')

export const BookFromInquiry = ({ id }: UIFieldServerProps) =>
  id ? enter('Make a booking', `?inquiry=${id}`) : null

export const LedgerExport = () => <LedgerExportForm timeZone={env().TIME_ZONE} />
