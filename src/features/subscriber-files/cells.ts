import { normaliseEmail } from '@/lib/email-address'
import { bare } from './headings'

const LONGEST_ADDRESS_CELL = 600

const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/, '$2')

/** The address in a cell, bare or as mail programs copy it: `Name <address>`, `mailto:address`. */
export function readAddress(cell = ''): { email: string; name: string } | undefined {
  if (!cell.includes('@') || cell.length > LONGEST_ADDRESS_CELL) return undefined
  const text = cell.replace(/[\s,;]+$/, '')
  const [, before = '', address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text) ?? []
  const name = unquoted(before)
  const email = normaliseEmail(unquoted(address).replace(/^mailto:([^?]*).*/i, '$1'))
  if (!email || (name.includes('@') && normaliseEmail(name) !== email)) return undefined
  return { email, name: name.includes('@') ? '' : name }
}

const PLACEHOLDER = /^(-+|—|#?n\/a|null|\\N)$/i

/** A cell as one line, without the words that programs write for nothing. */
export function readText(cell = '') {
  const text = cell.replace(/\p{Cc}+/gu, ' ').trim()
  return PLACEHOLDER.test(text) && text !== 'Null' ? '' : text.normalize()
}

const NO = /^(no|n|false|0|nein|non|falsch|faux)$/
const YES = /^(yes|y|true|1|x|ja|oui|si|wahr|vrai|given|confirmed)$/
const LEFT =
  /unsub|cleaned|bounce|opt(ed)?out|complain|spam|suppress|blocked|archived|deleted|cancel|inactive|^no[nt]subscribed|neversubscribed|transactional|abgemeldet|desabonne/
const WAITING = /^(pending|awaiting|unconfirmed|notconfirmed)/
const SUBSCRIBED = /^(subscribed|active|opt(ed)?in)$/

export const saysNo = (cell: string) => NO.test(bare(cell))
export const saysYes = (cell: string) => YES.test(bare(cell))

export function readStatus(cell: string) {
  const word = bare(cell)
  if (LEFT.test(word) || NO.test(word)) return 'left'
  if (WAITING.test(word)) return 'waiting'
  return SUBSCRIBED.test(word) || YES.test(word) ? 'subscribed' : 'unknown'
}
