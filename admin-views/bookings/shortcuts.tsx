import type { UIFieldServerProps } from 'payload'
import type { ReactNode } from 'react'
import { env } from '@/lib/env'
import { StatementLink } from '../bank-statements/link'
import { FileButtons } from '../booking-files/list-buttons'
import { LinkButton } from '../panels/link-button'
import { LedgerExportForm } from './ledger-export-form'

const enter = (label: string, query = '', more?: ReactNode) => (
  <div className="ct-stack">
    <div className="ct-row">
      <LinkButton label={label} href={`/admin/enter-booking${query}`} />
      {more}
    </div>
  </div>
)

export const EnterBooking = () =>
  enter(
    'Enter a booking',
    '',
    <>
      <FileButtons />
      <StatementLink />
    </>,
  )

export const BookFromInquiry = ({ id }: UIFieldServerProps) =>
  id ? enter('Make a booking', `?inquiry=${id}`) : null

export const LedgerExport = () => <LedgerExportForm timeZone={env().TIME_ZONE} />
