import { formatDay } from '@/lib/base/day'
import { formatEuros, parseEuros } from '@/lib/base/money'

export type Value = string | boolean

export type Input = {
  name: string
  label: string
  hint?: string
  required?: boolean
  initial?: Value
  /** Asked only while another input is filled in, or has one of these values. */
  onlyIf?: { name: string; is?: Value[] }
} & (
  | { type: 'text' | 'lines' | 'email' | 'number' | 'day' | 'checkbox' }
  | { type: 'euros'; isNegative?: boolean }
  /** Starts with nothing chosen. An option with `sends` submits those values instead of its own. */
  | { type: 'select'; options: { label: string; value: string; sends?: object }[] }
)

/** Browsers give a half-typed date as empty, which would be sent as no date. */
export const HALF_TYPED = 'half-typed'

export type Filled = { input: Input; value: Value }

const chosen = ({ input, value }: Filled) =>
  input.type === 'select' ? input.options.find((option) => option.value === value) : undefined

/** A refresh of the page may remove the option that was chosen. */
export const isGone = (filled: Filled) =>
  filled.input.type === 'select' && filled.value !== '' && !chosen(filled)

/** The inputs that apply, each with its value. */
export function fill(inputs: Input[], edits: Record<string, Value>): Filled[] {
  const all = inputs.map((input) => ({
    input,
    value: edits[input.name] ?? input.initial ?? (input.type === 'checkbox' ? false : ''),
  }))
  return all.filter(({ input: { onlyIf } }) => {
    if (!onlyIf) return true
    const value = all.find(({ input }) => input.name === onlyIf.name)?.value ?? false
    return onlyIf.is ? onlyIf.is.includes(value) : Boolean(value)
  })
}

export function valuesToSend(filled: Filled): object {
  const { input, value } = filled
  if (value === '') return {}
  if (input.type !== 'euros') return chosen(filled)?.sends ?? { [input.name]: value }
  const cents = parseEuros(String(value)) ?? 0
  return { [input.name]: input.isNegative ? 0 - cents : cents }
}

export function displayValue(filled: Filled) {
  const { input, value } = filled
  if (input.type === 'select') return chosen(filled)?.label
  if (input.type === 'euros') return formatEuros(parseEuros(String(value)) ?? 0)
  if (input.type === 'day' && value !== HALF_TYPED) return formatDay(String(value))
  return value === true ? 'Yes' : value
}

export function problemWith(filled: Filled) {
  const { input, value } = filled
  if (value === '') return
  if (input.type === 'euros' && parseEuros(String(value)) === undefined)
    return 'Enter an amount such as 1450 or 1450.50.'
  if (input.type === 'day' && value === HALF_TYPED) return 'Enter the whole date.'
  if (isGone(filled)) return 'What you chose is no longer there. Choose again.'
}

export const isComplete = (filled: Filled) =>
  !problemWith(filled) && !(filled.input.required && !String(filled.value).trim())
