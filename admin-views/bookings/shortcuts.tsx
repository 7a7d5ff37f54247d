import { Button } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { env } from '@/lib/env'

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

export const LedgerExport = () => (
  <form className="ct-stack" action="/api/payments/export">
    <div className="ct-row" style={{ alignItems: 'end' }}>
      <label className="ct-field">
        From <input type="date" name="from" />
      </label>
      <label className="ct-field">
        To <input type="date" name="to" />
      </label>
      <Button type="submit" buttonStyle="secondary" size="large" margin={false}>
        Export CSV
      </Button>
    </div>
    <p className="ct-muted">
      For the accountant. Both days are included, in {env().TIME_ZONE} time.
    </p>
  </form>
)
