import { normaliseEmail } from '@/lib/base/email-address'

const LONGEST_ADDRESS_CELL = 600

const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/, '$2')

/** The address in a cell, bare or as mail programs copy it: `Name <address>`, `mailto:address`. */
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

/** A cell as one line, without the words that programs write for nothing. */
export function readText(cell = '') {
  const text = cell.replace(/[\p{Cc}\u00a0]+/gu, ' ').trim()
  return PLACEHOLDER.test(text) && text !== 'Null' ? '' : text.normalize()
}

export const quote = (text: string) => `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`

const TAG = /\s*(?:"((?:[^"]|"")*)"|([^,;|]+))/g

/** Tags as tools list them: divided by commas, semicolons, pipes or ":::", and perhaps quoted. */
export function readTags(cell: string) {
  const list = /^\[.*\]$/.test(cell) ? cell.slice(1, -1).replaceAll("'", '"') : cell
  return [...list.replaceAll(' ::: ', ',').matchAll(TAG)].flatMap(
    // Google's own labels begin with a star.
    ([, quoted, plain = '']) =>
      quoted?.replaceAll('""', '"') ?? (plain.startsWith('* ') ? [] : plain),
  )
}

export const writeTags = (tags: string[]) =>
  tags.map((tag) => (/[,;|"[*]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ')
