import { useId, type ReactNode } from 'react'

export type Option = [value: string, text: string]

type Props = {
  label: ReactNode
  options: Option[]
  value?: string
  onChange: (value: string) => void
}

export function LabelledSelect({ label, options, value = '', onChange }: Props) {
  const id = useId()
  // A browser shows the first option when none has the value, as if the user had chosen it.
  const isListed = options.some(([option]) => option === value)
  return (
    <div className="ct-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {!isListed && <option value={value}>{value || 'Not chosen'}</option>}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  )
}
