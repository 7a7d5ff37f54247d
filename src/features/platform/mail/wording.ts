import { withAnd, withCommas } from '@/lib/base/words'
import type { Placeholder } from './placeholders'

/** The part of a mail that staff can edit. */
export type Wording = { subject: string; body: string }

export type WordingPart = keyof Wording

export type WordingRules<Name extends Placeholder = Placeholder> = {
  standard: Wording
  placeholders: readonly Name[]
  /**
   * Placeholders that the mail must include. If the wording leaves one out, it is added under the
   * text.
   */
  essential: readonly Name[]
}

export const PARTS: WordingPart[] = ['subject', 'body']

export const wordingParts = {
  subject: { label: 'Subject', maxLength: 200 },
  body: { label: 'Text', maxLength: 10_000 },
}

export const inBraces = (name: string) => `{${name}}`

export const IN_BRACES = /\{([^{}\n]*)\}/g

/** One pass, so that braces in a value stay as they are. */
export const fillIn = <Name extends Placeholder>(
  text: string,
  names: readonly Name[],
  values: Record<Name, string>,
) =>
  text.replace(IN_BRACES, (whole, typed: string) => {
    const name = names.find((each) => each === typed)
    return name ? values[name] : whole
  })

export const essentialsLeftOut = <Name extends Placeholder>(
  { essential }: WordingRules<Name>,
  { subject, body }: Wording,
) => essential.filter((name) => !`${subject}\n${body}`.includes(inBraces(name)))

/** Why this subject or text cannot be saved, if so. */
export function wordingProblem(rules: WordingRules, part: WordingPart, text: string) {
  const { label, maxLength } = wordingParts[part]
  if (!text.trim() && rules.standard[part]) return 'This field is required.'
  if (text.length > maxLength)
    return `${label} can have ${withCommas(maxLength)} characters at most.`
  const usable = rules.placeholders.map(inBraces)
  const unknown = text.match(IN_BRACES)?.find((typed) => !usable.includes(typed))
  const advice = usable.length ? `It can use ${withAnd(usable)}.` : 'It has no placeholders.'
  if (unknown) return `${unknown} cannot be filled in for this mail. ${advice}`
  const stray = text.replace(IN_BRACES, '').match(/[{}]/)
  return stray
    ? `This mail has a ${stray[0]} that is not part of a placeholder. ${advice}`
    : undefined
}
