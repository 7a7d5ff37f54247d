import { cyrillicOrGreek, hasLatin, plainText, withoutInvisibles } from './plain-text'

const MAX_LINK_LENGTH = 4000

const HOST = /^([a-z\d_-]+\.)+([a-z]{2,}|xn--[a-z\d-]+)\.?$|^localhost$|^[\d.]+$/
const EMAIL = /^[^\s@:/\\?<>"]+@[^\s@:/\\?<>".]+(\.[^\s@:/\\?<>".]+)+$/
const FILE_NAME = /^[^/]+\.(pdf|docx?|xlsx?|pptx?|jpe?g|png|html?|php|txt)([?#]|$)/i

/**
 * Payload's editor URL-encoded the whole of any link that it did not recognise, so this decodes it.
 */
function decoded(text: string) {
  if (/[:/@#?]/.test(text)) return text
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function tidy(typed: string) {
  const text = withoutInvisibles(decoded(typed))
    .trim()
    .replace(/^[<("'“‘„«](.*)[>)"'”’“»][.,;]?$/, '$1')
    // The editor's link field is prefilled with https://, which may be left in front of what was
    // pasted.
    .replace(/^https:\/\/(\s+|(?=https?:|mailto:|tel:|\/))/i, '')
  // The path of a full URL may contain any character, so only text that looks typed by hand is
  // normalised.
  return /^(https?:\/\/|\/|#|mailto:)/i.test(text) ? text : plainText(text).replace(/[.,;]+$/, '')
}

function mailLink(text: string) {
  const [, typed = '', query = ''] = /^(?:mailto:|https:\/\/)?([^?]*)(.*)$/is.exec(text) ?? []
  const addresses = plainText(decoded(typed)).split(/\s*,\s*/)
  if (!addresses.every((address) => EMAIL.test(address))) return undefined
  return `mailto:${addresses.join(',')}${query.replaceAll(' ', '%20')}`
}

function phoneLink(text: string) {
  const number = text.replace(/^tel:\/*|\(0\)|%20|[\s().-]/gi, '')
  return /^(tel:|\+)/i.test(text) && /^\+?\d{3,15}$/.test(number) ? `tel:${number}` : undefined
}

function webLink(text: string) {
  const [, scheme, rest = ''] = /^(?:(https?)(?::\/*|\/\/)|\/\/)?(.*)$/is.exec(text) ?? []
  const whole = `${scheme?.toLowerCase() ?? 'https'}://${rest}`
  if (!URL.canParse(whole) || rest.startsWith('/')) return undefined
  const { hostname, username, password, href } = new URL(whole)
  if (!HOST.test(hostname) || username || password) return undefined
  if (!scheme && (FILE_NAME.test(rest) || !/\.[a-z]/.test(hostname))) return undefined
  const labels = rest.replace(/[/?#].*/s, '').split('.')
  if (labels.some((label) => hasLatin(label) && cyrillicOrGreek(label).length)) return undefined
  return /^[!-~]+$/.test(whole) ? whole : href
}

/**
 * Turns what a person typed or pasted into a link's target: a web address, a path on this site, an
 * email address or a phone number. Returns undefined for anything else, so the result is safe in an
 * `href`.
 */
export function linkTarget(typed: unknown): string | undefined {
  if (typeof typed !== 'string' || typed.length > MAX_LINK_LENGTH) return undefined
  const text = tidy(typed)
  if (/[\p{Cc}\\]/u.test(text)) return undefined
  if (/^(\/(?!\/)|#.)/.test(text)) return text.replaceAll(' ', '%20')
  return mailLink(text) ?? phoneLink(text) ?? webLink(text)
}

/** Like `linkTarget`, but accepts only http and https addresses. */
export function webAddress(typed: unknown) {
  const target = linkTarget(typed)
  return target?.startsWith('http') ? target : undefined
}
