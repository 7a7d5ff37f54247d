import { unescape } from 'node:querystring'
import { domainToASCII, domainToUnicode } from 'node:url'
import { z } from 'zod'
import { cyrillicOrGreek, hasLatin, latinTwin, plainText } from './plain-text'

export const INVALID_EMAIL = 'Please enter a valid email address'

const LONGEST_TYPED = 1000

const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+"
const localPart = new RegExp(`^${atom}(\\.${atom})*$`, 'u')
const hostName = /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,59})$/

/** Without what a sentence or a link puts around an address. A straight ' may also begin one. */
const unwrapped = (typed: string) =>
  plainText(typed.replace(/^[\s\p{Cf}]*[‘’‚]/u, ''))
    .replace(/^'(.*)'[.,;]?$/, '$1')
    .replace(/^[\s"“”„«»「<([]+|[\s"'“”«»」>)\].,;:!、،]+$/g, '')
    .replace(/^mailto:\s*([^?]*).*/i, (_, address: string) => unescape(address))

/**
 * The one spelling under which an address is stored and compared, or nothing if it is malformed.
 * It finds what is stored. A new address goes through `normaliseEmail`, which refuses more.
 */
export function plainEmail(typed: string): string | undefined {
  if (typed.length > LONGEST_TYPED) return undefined
  // A Turkish capital İ keeps its dot as a mark of its own.
  const parts = unwrapped(typed).toLowerCase().replaceAll('i\u0307', 'i').split('@')
  const [local = '', domain = ''] = parts
  if (parts.length !== 2 || local.length > 64 || !localPart.test(local)) return undefined
  // URL parsing would quietly drop anything from these characters on.
  if (/[\s/\\?#%]/.test(domain)) return undefined
  const host = domainToASCII(domain)
  const address = `${local}@${host}`
  return hostName.test(host) && address.length <= 254 ? address : undefined
}

/** A character that shows that the keyboard was switched in the middle of a Latin address. */
function strayCharacter(address: string) {
  const [local = '', host = ''] = address.split('@')
  // A browser sends an international domain already encoded.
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

/** Why this cannot be taken as an address, if it cannot. */
export function emailProblem(typed: string): string | undefined {
  const address = plainEmail(typed)
  if (!address) return INVALID_EMAIL
  const stray = strayCharacter(address)
  return (
    stray &&
    `This address has ${kindOf(stray)} “${stray}” among Latin letters. Please type it again with an English keyboard.`
  )
}

/** A new address as it is stored, or nothing if it has a problem. */
export const normaliseEmail = (typed: string) =>
  emailProblem(typed) ? undefined : plainEmail(typed)

/** For looking someone up. */
export const storedEmailAddress = z
  .string(INVALID_EMAIL)
  .transform(plainEmail)
  .pipe(z.string(INVALID_EMAIL))

export const emailAddress = storedEmailAddress.superRefine((address, context) => {
  const problem = emailProblem(address)
  if (problem) context.addIssue(problem)
})
