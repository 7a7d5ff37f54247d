import { ENCODINGS, SEPARATORS, type Format, type FormatChoice } from '@/lib/tables/format'
import { LabelledSelect } from './labelled-select'

const markGuess = (label: string, isGuess?: boolean) => (
  <>
    {label} {isGuess && <span className="ct-muted">(a guess)</span>}
  </>
)

type Props = { format?: Format; choice: FormatChoice; onChange: (changed: FormatChoice) => void }

/**
 * Shows how an uploaded table was read, and lets staff change it. A refused file has no `format`.
 */
export function TableFormat({ format, choice, onChange }: Props) {
  if (format?.kind === 'xlsx') {
    return (
      <LabelledSelect
        label="Sheet"
        options={format.sheets.map((name) => [name, name])}
        value={choice.sheet ?? format.sheet}
        onChange={(sheet) => onChange({ sheet })}
      />
    )
  }
  return (
    <div className="ct-fields">
      <LabelledSelect
        label={markGuess('Encoding', format?.encodingIsGuess)}
        options={Object.entries(ENCODINGS)}
        value={choice.encoding ?? format?.encoding}
        onChange={(encoding) => onChange({ encoding: encoding as FormatChoice['encoding'] })}
      />
      <LabelledSelect
        label={markGuess('Separator', format?.separatorIsGuess)}
        options={Object.entries(SEPARATORS)}
        value={choice.separator ?? format?.separator}
        onChange={(separator) => onChange({ separator })}
      />
    </div>
  )
}
