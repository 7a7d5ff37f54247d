import type { UIFieldServerProps } from 'payload'
import { env } from '@/lib/env'
import { LinkButton } from '../panels/link-button'
import { LedgerExportForm } from './ledger-export-form'

const enter = (label: string, query = '') => (
  <div className="ct-stack">
    <div className="ct-row">
      <LinkButton label={label} href={`/admin/enter-booking${query}`} />
    </div>
  </div>
)

export const EnterBooking = () => enter('Enter a booking')

export const BookFromInquiry = ({ id }: UIFieldServerProps) =>
  id ? enter('Make a booking', `?inquiry=${id}`) : null

export const LedgerExport = () => <LedgerExportForm timeZone={env().TIME_ZONE} />
