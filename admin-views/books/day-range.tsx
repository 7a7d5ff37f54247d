'use client'
import { useState } from 'react'

export type Days = { from: string; to: string }

/** A form's `from` and `to`. The browser refuses a last day before the first. */
export function DayRange({ from, to, needsEnd }: Days & { needsEnd?: boolean }) {
  const [first, setFirst] = useState(from)
  return (
    <>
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
        <input
          type="date"
          name="to"
          required={needsEnd}
          min={first}
          max="9999-12-31"
          defaultValue={to}
        />
      </label>
    </>
  )
}
