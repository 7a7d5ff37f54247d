'use client'
import { Link } from '@payloadcms/ui'
import { useId } from 'react'
import { departurePath } from '@/features/catalog/departures/addresses'
import { formatDates } from '@/features/catalog/departures/offer'
import type { Terms } from '@/features/office/seasons/copy-rules'
import { formatDay, weekdayOf } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import type { Edit, Row } from './use-copy-plan'

type Props = Row & { onChange: (edit: Edit) => void }

function Outcome({ terms, notes }: { terms: Terms; notes: string[] }) {
  const { bookingDeadline, earlyLastDay, earlyPriceCents } = terms
  return (
    <>
      <p>
        <b>{formatDates(terms)}</b>, from a {weekdayOf(terms.startDate)}
      </p>
      {earlyLastDay && earlyPriceCents && (
        <p className="ct-muted">
          Early price {formatEuros(earlyPriceCents)} until {formatDay(earlyLastDay)}
        </p>
      )}
      {bookingDeadline && <p className="ct-muted">Booking deadline {formatDay(bookingDeadline)}</p>}
      {notes.map((note) => (
        <p key={note} className="ct-copy-note">
          {note}
        </p>
      ))}
    </>
  )
}

export function CopyRow({ source, edit, copy, problem, onChange }: Props) {
  const id = useId()
  const name = `${source.title}, ${source.dates}`
  const described = { 'aria-describedby': id, 'aria-invalid': Boolean(problem) }
  return (
    <li>
      <div className="ct-copy" role="group" aria-label={name}>
        <label className="ct-tick">
          <input
            type="checkbox"
            checked={edit.isTicked}
            onChange={({ target }) => onChange({ isTicked: target.checked })}
          />
          <span>
            <b>{source.title}</b>
            <span className="ct-line">
              {source.dates}, from a {weekdayOf(source.startDate)}
            </span>
            <span className="ct-line ct-muted">
              {formatEuros(source.priceCents)} · {source.outcome}
            </span>
          </span>
        </label>
        {copy?.existing && (
          <p className="ct-copy-exists">
            Skipped, because it is there already:{' '}
            <Link href={departurePath(copy.existing.id)} prefetch={false}>
              {copy.existing.dates}
            </Link>
          </p>
        )}
        {copy && !copy.existing && (
          <>
            <div className="ct-copy-inputs">
              <label className="ct-field">
                First day
                <input
                  {...described}
                  type="date"
                  max="9999-12-31"
                  value={edit.startDate ?? copy.terms.startDate}
                  onChange={({ target }) => onChange({ startDate: target.value })}
                />
              </label>
              <label className="ct-field">
                Price
                <input
                  {...described}
                  inputMode="decimal"
                  autoComplete="off"
                  value={edit.price ?? formatEuros(copy.terms.priceCents)}
                  onChange={({ target }) => onChange({ price: target.value })}
                />
              </label>
            </div>
            <div id={id}>
              {problem ? <p className="ct-copy-problem">{problem}</p> : <Outcome {...copy} />}
            </div>
          </>
        )}
      </div>
    </li>
  )
}
