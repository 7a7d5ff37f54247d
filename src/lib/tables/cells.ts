import { emailProblem, normaliseEmail, plainEmail } from '../base/email-address'

const LONGEST_ADDRESS_CELL = 600

const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/, '$2')

/** Reads the address in a cell: plain, or as `Name <address>` or `mailto:address`. */
export function readAddress(
  cell = '',
): { email: string; name: string; typedAs?: string } | undefined {
  if (!/[@＠]/.test(cell) || cell.length > LONGEST_ADDRESS_CELL) return undefined
  // Google Contacts puts a person's further addresses after " ::: ".
  const text = cell.replace(/ ::: .*|[\s,;]+$/, '')
  const [, before = '', address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text) ?? []
  const name = unquoted(before)
  const typed = unquoted(address).replace(/^mailto:([^?]*).*/i, '$1')
  const email = normaliseEmail(typed)
  if (!email || (name.includes('@') && normaliseEmail(name) !== email)) return undefined
  const [local = ''] = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .normalize()
    .toLowerCase()
    .split('@')
  const typedAs = local + email.slice(email.indexOf('@'))
  return { email, name: name.includes('@') ? '' : name, ...(typedAs !== email && { typedAs }) }
}

const PLACEHOLDER = /^(-+|—|#?n\/a|null|\\N|\[\]|\{\}|0000-00-00( 00:00:00)?|0\/0\/00)$/i

/** Returns a cell as one line. A placeholder for "no value", such as "N/A", becomes empty. */
export function readText(cell = '') {
  const text = cell.replace(/[\p{Cc}\u00a0]+/gu, ' ').trim()
  return PLACEHOLDER.test(text) && text !== 'Null' ? '' : text.normalize()
}

export const quote = (text: string) => `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`

export function whyNoAddress(typed: string) {
  const reason = `${quote(readText(typed) || typed)} is not a valid email address.`
  return plainEmail(typed) ? `${reason} ${emailProblem(typed)}` : reason
}
