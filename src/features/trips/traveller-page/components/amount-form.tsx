import { useRef, useState, type SyntheticEvent } from 'react'
import { whyNotPayable, type AmountRange } from '@/features/sales/payments/amount-range'
import { formatEuros, parseEuros } from '@/lib/base/money'
import { Field } from '@/ui/field'

type Props = {
  range: AmountRange
  /** What the amount that is due is called, such as "Next instalment". */
  dueLabel: string
  onChoose: (cents: number) => void
}

/** Chooses between what is due, everything and another amount. */
export function AmountForm({ range, dueLabel, onChoose }: Props) {
  const { dueCents, leastCents, mostCents } = range
  const [choice, setChoice] = useState('due')
  const [typed, setTyped] = useState('')
  const [error, setError] = useState<string>()
  const input = useRef<HTMLInputElement>(null)

  const options = [
    { id: 'due', label: dueLabel, cents: dueCents },
    ...(mostCents > dueCents ? [{ id: 'all', label: 'Everything', cents: mostCents }] : []),
    { id: 'other', label: 'Another amount', cents: undefined },
  ]
  const cents = options.find(({ id }) => id === choice)?.cents ?? parseEuros(typed)

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    const problem =
      cents === undefined ? 'Enter an amount in euros, such as 250.' : whyNotPayable(range, cents)
    setError(problem)
    if (problem || cents === undefined) input.current?.focus()
    else onChoose(cents)
  }

  return (
    <form className="stack" onSubmit={submit}>
      {leastCents < mostCents && (
        <div className="amounts" role="radiogroup" aria-label="How much to pay">
          {options.map((option) => (
            <label key={option.id}>
              <input
                type="radio"
                name="amount"
                checked={choice === option.id}
                onChange={() => setChoice(option.id)}
              />
              <span>{option.label}</span>
              {option.cents !== undefined && <b translate="no">{formatEuros(option.cents)}</b>}
            </label>
          ))}
        </div>
      )}
      {choice === 'other' && (
        <Field
          ref={input}
          label="Amount in euros"
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value)
            setError(undefined)
          }}
          hint={`From ${formatEuros(leastCents)} to ${formatEuros(mostCents)}. It counts towards your earliest payments first.`}
          error={error}
        />
      )}
      {/* A submit button, pressed before hydration, would load the page without its token. */}
      <button type="button" className="button primary" onClick={submit}>
        {cents ? `Pay ${formatEuros(cents)} now` : 'Pay now'}
      </button>
    </form>
  )
}
