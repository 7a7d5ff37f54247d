'use client'
import { Button } from '@payloadcms/ui'
import { useState } from 'react'

type Props = { from: string; to: string }

/** The browser refuses a last day before the first. */
export function PeriodForm({ from, to }: Props) {
  const [first, setFirst] = useState(from)
  return (
    <form className="ct-row ct-period" action="/admin/finance" aria-label="Period">
      <label className="ct-field">
        From
        <input
          type="date"
          name="from"
          required
          max="9999-12-31"
          value={first}
          onChange={({ target }) => setFirst(target.value)}
        />
      </label>
      <label className="ct-field">
        To
        <input type="date" name="to" min={first} max="9999-12-31" defaultValue={to} />
      </label>
      <Button type="submit" buttonStyle="secondary" size="large" margin={false}>
        Show
      </Button>
    </form>
  )
}
