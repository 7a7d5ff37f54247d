'use client'

import { Button } from '@payloadcms/ui'
import { useState } from 'react'
import { zoneName } from '@/lib/base/time-zone'

type Props = { timeZone: string; path?: string; purpose?: string }

/** The browser refuses a last day before the first, which would otherwise end on a page of JSON. */
export function LedgerExportForm({
  timeZone,
  path = '/api/payments/export',
  purpose = 'For the accountant.',
}: Props) {
  const [from, setFrom] = useState('')
  return (
    <form className="ct-stack" action={path}>
      <div className="ct-row" style={{ alignItems: 'end' }}>
        <label className="ct-field">
          From
          <input
            type="date"
            name="from"
            max="9999-12-31"
            onChange={({ target }) => setFrom(target.value)}
          />
        </label>
        <label className="ct-field">
          To
          <input type="date" name="to" min={from} max="9999-12-31" />
        </label>
        <Button type="submit" buttonStyle="secondary" size="large" margin={false}>
          Export CSV
        </Button>
      </div>
      <p className="ct-muted">
        {purpose} Both days are included, in {zoneName(timeZone)}.
      </p>
    </form>
  )
}
