import { unescape } from 'node:querystring'
import { domainToASCII, domainToUnicode } from 'node:url'
import { z } from 'zod'
import { cyrillicOrGreek, hasLatin, latinTwin, plainText } from './plain-text'

export const INVALID_EMAIL = 'Please enter a valid email address'

const MAX_INPUT_LENGTH = 1000

const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+"
const localPart = new RegExp(`^${atom}(\\.${atom})*$`, 'u')
const hostName = /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,59})$/

/**
 * Strips the quotes, brackets, punctuation or `mailto:` around a pasted address. A leading ' is
 * kept unless it is closed, because an address may begin with one.
 */
const unwrapped = (typed: string) =>
  plainText(typed.replace(/^[\s\p{Cf}]*[‘’‚]/u, ''))
    .replace(/^'(.*)'[.,;]?$/, '$1')
    .replace(/^[\s"“”„«»「<([]+|[\s"'“”«»」>)\].,;:!、،]+$/g, '')
    .replace(/^mailto:\s*([^?]*).*/i, (_, address: string) => unescape(address))

/**
 * Returns the canonical form in which an address is stored and compared, or undefined if it is
 * malformed. Use it to look up stored addresses. For a new address use `normaliseEmail`, which is
 * stricter.
 */
export function plainEmail(typed: string): string | undefined {
  if (typed.length > MAX_INPUT_LENGTH) return undefined
  // Lower-casing a Turkish İ gives an i and a separate combining dot, which is removed here.
  const parts = unwrapped(typed).toLowerCase().replaceAll('i\u0307', 'i').split('@')
  const [local = '', domain = ''] = parts
  if (parts.length !== 2 || local.length > 64 || !localPart.test(local)) return undefined
  // `domainToASCII` would silently drop everything from one of these characters onwards.
  if (/[\s/\\?#%]/.test(domain)) return undefined
  const host = domainToASCII(domain)
  const address = `${local}@${host}`
  return hostName.test(host) && address.length <= 254 ? address : undefined
}

/**
 * Finds a non-Latin character in an otherwise Latin address, which suggests that the keyboard
 * layout was switched while typing.
 */
function strayCharacter(address: string) {
  const [local = '', host = ''] = address.split('@')
  // Browsers send an international domain as punycode, so it is decoded first.
  const domain = domainToUnicode(host)
  const foreign = cyrillicOrGreek(local + domain)
  return (
    (hasLatin(local) ? /ı|[^\p{Script=Latin}\p{ASCII}\p{M}]/u.exec(local)?.[0] : undefined) ??
    domain.split('.').filter(hasLatin).flatMap(cyrillicOrGreek)[0] ??
    (hasLatin(domain) && foreign.every(latinTwin) ? foreign[0] : undefined)
  )
}

function kindOf(character: string) {
  if (/\p{Script=Cyrillic}/u.test(character)) return 'the Cyrillic letter'
  return /\p{Script=Greek}/u.test(character) ? 'the Greek letter' : 'the character'
}

/** Returns a message that says why the address is refused, or undefined if it is valid. */
export function emailProblem(typed: string): string | undefined {
  const address = plainEmail(typed)
  if (!address) return INVALID_EMAIL
  const stray = strayCharacter(address)
  return (
    stray &&
    `This address has ${kindOf(stray)} “${stray}” among Latin letters. Please type it again with an English keyboard.`
  )
}

/** Returns a new address in the form in which it is stored, or undefined if it is refused. */
export const normaliseEmail = (typed: string) =>
  emailProblem(typed) ? undefined : plainEmail(typed)

/** The schema for looking up an address that may already be stored. */
export const storedEmailAddress = z
  .string(INVALID_EMAIL)
  .transform(plainEmail)
  .pipe(z.string(INVALID_EMAIL))

export const emailAddress = storedEmailAddress.superRefine((address, context) => {
  const problem = emailProblem(address)
  if (problem) context.addIssue(problem)
})
