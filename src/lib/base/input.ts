import { z } from 'zod'
import { isDay } from './day'
import { withCommas } from './words'

/** A schema for free text. It trims the text, removes control characters and limits the length. */
const text = (label: string, max: number, unwanted: RegExp, replacement: string) =>
  z
    .string(`${label} must be text.`)
    .nullish()
    .transform((value) => (value ?? '').toWellFormed().replace(unwanted, replacement).trim())
    .refine(
      (value) => value.length <= max,
      `${label} can have ${withCommas(max)} characters at most.`,
    )

export const optionalLine = (label: string, max: number) => text(label, max, /\p{Cc}+/gu, ' ')

export const optionalText = (label: string, max: number) => text(label, max, /[^\P{Cc}\n\t]/gu, '')

export const requiredLine = (label: string, max: number) =>
  optionalLine(label, max).refine(Boolean, `${label} is required.`)

export const requiredText = (label: string, max: number) =>
  optionalText(label, max).refine(Boolean, `${label} is required.`)

/**
 * A checkbox. Only true, 'true' and 'on' count as ticked, which covers JSON and plain HTML forms.
 */
export const tickBox = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === 'on' || value === 'true')

/** A whole number. It also accepts digits as a string, which is how a form sends them. */
export function wholeNumber(label: string, min: number, max: number) {
  const message = `${label} must be a whole number from ${min} to ${max}.`
  const fromText = (value: unknown) =>
    typeof value === 'string' && /^\d+$/.test(value.trim()) ? Number(value) : value
  return z.preprocess(fromText, z.int(message).min(min, message).max(max, message))
}

export const optionalDay = (label: string) =>
  optionalLine(label, 10).refine(
    (day) => day === '' || isDay(day),
    `${label} must be a day that exists, as YYYY-MM-DD.`,
  )
