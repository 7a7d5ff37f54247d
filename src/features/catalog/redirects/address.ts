import { withoutInvisibles } from '@/lib/base/plain-text'

/** A path and its query, taken apart. */
export type Address = {
  /** The path's segments as they were sent, without empty ones. */
  segments: string[]
  /** The same for every spelling: case, escapes and extra slashes make no difference. */
  path: string
  /** The query's parameters as they were sent, such as `a=b%20c`. */
  parameters: string[]
}

/** Old sites escape Latin-1 as well as UTF-8, so `%E9` is read as é. */
export const decode = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Buffer.from(escapes.replaceAll('%', ''), 'hex')
    const utf8 = bytes.toString()
    return utf8.includes('\uFFFD') ? bytes.toString('latin1') : utf8
  })

/** Readable, but what would mean something else in an address stays escaped. */
const comparable = (text: string, special: RegExp) =>
  withoutInvisibles(decode(text))
    .trim()
    .toLowerCase()
    .normalize()
    .replace(special, encodeURIComponent)

const IN_PATH = /[%/\\?#\p{Cc}]/gu
const IN_QUERY = /[%&=#+\p{Cc}]/gu

/** The same for every spelling of a parameter. `a` and `a=` are one. */
export function parameterKey(parameter: string) {
  const [name = '', ...value] = parameter.replaceAll('+', ' ').split('=')
  return `${comparable(name, IN_QUERY)}=${comparable(value.join('='), IN_QUERY)}`
}

export const parameterName = (parameter: string) => parameterKey(parameter).replace(/=.*/s, '')

export const parametersOf = ({ search }: URL) => search.slice(1).split('&').filter(Boolean)

/** `url` starts with a slash. Whatever follows, it cannot name another host. */
export function addressOf(url: string): Address {
  const parsed = new URL(`http://site${url}`)
  const segments = parsed.pathname.split('/').filter((each) => comparable(each, IN_PATH))
  const path = `/${segments.map((each) => comparable(each, IN_PATH)).join('/')}`
  return { segments, path, parameters: parametersOf(parsed) }
}

export const sortedKeys = (parameters: string[]) =>
  [...new Set(parameters.map(parameterKey))].sort()

export const withQuery = (path: string, parameters: string[]) =>
  parameters.length ? `${path}?${parameters.join('&')}` : path

/** What identifies a redirect: its path, and its parameters in any order. */
export const keyOf = ({ path, parameters }: Address) => withQuery(path, sortedKeys(parameters))

/** Whether it stands for a whole folder. */
export const endsInStar = (address: string) => /^[^?#]*\/\*$/.test(address)

/** With and without `www.` it is one site. */
export const siteOf = (url: string) => new URL(url).host.replace(/^www\./, '')

/** The path, query and fragment of a full URL. */
export const afterHost = (url: string) => url.replace(/^https?:\/\/[^/?#]*\/?/i, '/')
