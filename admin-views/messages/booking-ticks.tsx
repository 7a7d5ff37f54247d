import { ActionInput } from '../panels/action-input'

export type Choice = { value: string; label: string }

type Props = {
  choices: Choice[]
  chosen: string[]
  error?: string
  onChange: (chosen: string[]) => void
}

export function BookingTicks({ choices, chosen, error, onChange }: Props) {
  // A refresh may take away a booking that was ticked. It stays listed, so that it can be unticked.
  const gone = chosen
    .filter((id) => !choices.some(({ value }) => value === id))
    .map((value) => ({ value, label: 'A booking that has left this departure' }))
  return (
    <fieldset>
      <legend>Bookings</legend>
      {[...choices, ...gone].map(({ value, label }) => (
        <ActionInput
          key={value}
          input={{ name: value, label, type: 'checkbox' }}
          value={chosen.includes(value)}
          onChange={(isOn) =>
            onChange(isOn ? [...chosen, value] : chosen.filter((id) => id !== value))
          }
        />
      ))}
      {error && <p className="ct-warning">{error}</p>}
    </fieldset>
  )
}
