import { useId, useRef, useState } from 'react'
import type { PreviewLine } from '@/features/sales/bank-statements/report'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { bookingFacts, BookingLink } from './booking-label'
import { BookingPicker } from './booking-picker'
import type { Ticks } from './use-ticks'

type Props = {
  line: PreviewLine
  ticks: Ticks
  isPicked: boolean
  pick: (row: number, id?: string) => void
}

export function LineRow({ line, ticks, isPicked, pick }: Props) {
  const { row, day, amountCents, payer, text, state, reason, booking, shown } = line
  const id = useId()
  const opener = useRef<HTMLButtonElement>(null)
  const [isPicking, setPicking] = useState(false)
  const isDoubtful = state === 'maybe-recorded'
  const amount = formatEuros(amountCents)

  function close(bookingId?: string) {
    setPicking(false)
    opener.current?.focus()
    pick(row, bookingId)
  }

  return (
    <li className="ct-bank-line">
      <label className="ct-bank-tick">
        {shown && (
          <input
            type="checkbox"
            aria-label={`Record ${amount} of row ${row}`}
            aria-describedby={id}
            checked={ticks.has(line)}
            onChange={({ target }) => ticks.set(line, target.checked)}
          />
        )}
      </label>
      <div>
        <p>
          <b>{amount}</b> <span translate="no">{payer}</span>
        </p>
        <p className="ct-muted" translate="no">
          {text}
        </p>
        <p className="ct-muted">
          {formatDay(day)} · row {row}
        </p>
      </div>
      <div>
        {booking && (
          <>
            <p>
              <BookingLink booking={booking} />
            </p>
            <p className="ct-muted">{bookingFacts(booking)}</p>
          </>
        )}
        <p id={id} className={isDoubtful || state === 'check' ? 'ct-bank-reason' : 'ct-muted'}>
          {reason}
          {isDoubtful && ' Record it only if it is a further transfer.'}
          {isPicked && state === 'check' && !ticks.has(line) && ' Tick the line to record it.'}
        </p>
      </div>
      {state !== 'recorded' && (
        <div className="ct-bank-actions">
          <button
            type="button"
            ref={opener}
            aria-expanded={isPicking}
            onClick={() => setPicking(!isPicking)}
          >
            {booking ? 'Change booking' : 'Choose booking'}
          </button>
          {isPicked && (
            <button type="button" onClick={() => close()}>
              Undo
            </button>
          )}
        </div>
      )}
      {isPicking && <BookingPicker first={payer || text} onPick={close} />}
    </li>
  )
}
