import { ENCODINGS, SEPARATORS, type Format, type FormatChoice } from '@/lib/tables/format'

type ChooserProps = {
  label: string
  options: Record<string, string>
  value?: string
  isGuess?: boolean
  onChange: (value: string) => void
}

const Chooser = ({ label, options, value = '', isGuess, onChange }: ChooserProps) => (
  <label className="ct-field">
    <span>
      {label} {isGuess && <span className="ct-muted">(a guess)</span>}
    </span>
    <select value={value} onChange={({ target }) => onChange(target.value)}>
      {!(value in options) && <option value={value}>{value || 'Not chosen'}</option>}
      {Object.entries(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  </label>
)

type Props = { format?: Format; choice: FormatChoice; onChange: (changed: FormatChoice) => void }

/** How an uploaded table was read, with other ways to read it. A refused file has no `format`. */
export function TableFormat({ format, choice, onChange }: Props) {
  if (format?.kind === 'xlsx') {
    return (
      <Chooser
        label="Sheet"
        options={Object.fromEntries(format.sheets.map((name) => [name, name]))}
        value={choice.sheet ?? format.sheet}
        onChange={(sheet) => onChange({ sheet })}
      />
    )
  }
  return (
    <div className="ct-fields">
      <Chooser
        label="Encoding"
        options={ENCODINGS}
        value={choice.encoding ?? format?.encoding}
        isGuess={format?.encodingIsGuess}
        onChange={(encoding) => onChange({ encoding: encoding as FormatChoice['encoding'] })}
      />
      <Chooser
        label="Separator"
        options={SEPARATORS}
        value={choice.separator ?? format?.separator}
        isGuess={format?.separatorIsGuess}
        onChange={(separator) => onChange({ separator })}
      />
    </div>
  )
}
