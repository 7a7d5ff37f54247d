import { useId } from 'react'
import { formatEuros } from '@/lib/base/money'
import { Field } from '@/ui/field'
import type { ExtraOnSale } from '../checkout-offers'
import { numberOptions } from './number-options'

export type ExtraChoice = { extra: ExtraOnSale; count: number }

const FEW = 5

export const isShort = ({ extra, count }: ExtraChoice) => count > (extra.left ?? Infinity)

function stockNote({ left }: ExtraOnSale) {
  if (left === null || left > FEW) return undefined
  return left ? `Only ${left} left` : 'Sold out'
}

type RowProps = { groupSize: number; onChange: (id: string, count: number) => void }

function ExtraRow({ extra, count, groupSize, onChange }: ExtraChoice & RowProps) {
  const id = useId()
  const most = Math.min(extra.per === 'booking' ? 1 : groupSize, extra.left ?? Infinity)
  const short = isShort({ extra, count })
  const note = stockNote(extra)
  return (
    <div className="choice">
      <label>
        <input
          type="checkbox"
          name="extras"
          value={extra.id}
          checked={count > 0}
          disabled={!most && !count}
          aria-invalid={short || undefined}
          aria-describedby={short ? id : undefined}
          onChange={({ target }) => onChange(extra.id, target.checked ? most : 0)}
        />
        <b>{extra.name}</b>
        <span className="amount">
          <span translate="no">{formatEuros(extra.priceCents)}</span>{' '}
          <span className="small">{extra.per === 'booking' ? 'per booking' : 'per person'}</span>
        </span>
        {extra.description && <span className="small">{extra.description}</span>}
        {note && !short && <span className="small stock">{note}</span>}
      </label>
      {count > 0 && extra.per === 'traveller' && groupSize > 1 && (
        <Field
          as="select"
          label="For how many?"
          name="extras"
          aria-label={`For how many? ${extra.name}`}
          value={count}
          onChange={({ target }) => onChange(extra.id, Number(target.value))}
        >
          {numberOptions(1, Math.max(most, count))}
        </Field>
      )}
      {short && (
        <p id={id} className="error" role="alert">
          {note ?? `Only ${extra.left} left`}. {extra.left ? 'Choose fewer' : 'Untick it'} to go on.
        </p>
      )}
    </div>
  )
}

type Props = RowProps & { choices: ExtraChoice[]; error?: string }

export function ExtrasField({ choices, error, ...row }: Props) {
  if (!choices.length) return null
  return (
    <fieldset className="choices">
      <legend>Extras</legend>
      {choices.map((choice) => (
        <ExtraRow key={choice.extra.id} {...choice} {...row} />
      ))}
      {error && !choices.some(isShort) && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </fieldset>
  )
}
