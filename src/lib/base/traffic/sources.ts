import { isPaymentHost, OTHER_CLICKS, PAID_CLICKS } from './arrival'
import type { Channel } from './channels'
import { knownSources } from './known-sources'

export const DIRECT = 'direct'

type Named = { name: string; channel?: Channel }

const words = (list = '') => list.split(' ').filter(Boolean)
const lettersAndDigits = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

function hostPattern(host: string) {
  const name = host.replace('=', '').replace('.*', '').replaceAll('.', '\\.')
  const ending = host.endsWith('.*') ? '\\.(com|net|cat|(com?\\.)?[a-z]{2})' : ''
  return `${host.startsWith('=') ? '^' : '(^|\\.)'}${name}${ending}$`
}
const appPattern = (app: string) => `^${app.replaceAll('.', '\\.')}(\\.|$)`

const byAddress = knownSources.flatMap(({ name, channel, hosts, apps }) => {
  const patterns = [...words(hosts).map(hostPattern), ...words(apps).map(appPattern)]
  return patterns.length ? { name, channel, pattern: new RegExp(patterns.join('|')) } : []
})

// When two rows have the same name, the later one wins. Its channel is the one that the bare name
// means.
const byTag = new Map<string, Named>(
  knownSources.flatMap(({ name, channel, tags }) =>
    [lettersAndDigits(name), ...words(tags)].map((tag) => [tag, { name, channel }] as const),
  ),
)

/** Words that a tag adds to a source's name, as in `facebook_ads` and `ig-story`. */
const PAID_WORD = /^(ads?|cp[acmv]|ppc|sem|paid\w*|display|banner|re(target|market)ing|pmax)$/
const PLACE_WORD =
  /^(organic|social|search|app|web|mobile|feed|stor(y|ies)|reels?|posts?|bio|profile|page|groups?|link|copy|share|button)$/
const MAIL_WORD = /^(e?mail(ing|s)?|newsletters?|edm)$/
const partsOf = (tag = '') => tag.toLowerCase().split(/[^\p{L}\p{N}]+/u)

function byWords(tag: string): Named | undefined {
  const parts = partsOf(tag.replace(/(?<=\w\w)ads$/, ' ads'))
  const rest = parts.filter((part) => !PAID_WORD.test(part) && !PLACE_WORD.test(part))
  const known = byTag.get(rest.join(''))
  return known && parts.some((part) => PAID_WORD.test(part)) ? { ...known, channel: 'paid' } : known
}

/**
 * Removes `www.`, the mobile prefix `m.`, and the prefixes of outgoing-link redirects, `l.` and
 * `lm.`.
 */
export const bareHost = (host: string) =>
  host.toLowerCase().replace(/^(www\d?|m|l|lm)\.(?=.+\.)/, '')

function recognise(spelling: string): Named {
  const text = spelling.toLowerCase()
  if (['', DIRECT, '(direct)'].includes(text)) return { name: DIRECT }
  const address = /^(?:[a-z-]+:\/\/)?([\w-]+(?:\.[\w-]+)+)(?:[/?]|$)/.exec(text)?.[1]
  if (!address)
    return (
      byTag.get(lettersAndDigits(text)) ??
      byWords(text) ?? {
        name: text,
        channel: partsOf(text).some((part) => MAIL_WORD.test(part)) ? 'mail' : undefined,
      }
    )
  const host = bareHost(address)
  if (isPaymentHost(host)) return { name: DIRECT }
  const known =
    byAddress.find(({ pattern }) => pattern.test(host)) ?? byTag.get(lettersAndDigits(host))
  if (known) return known
  const isMail = /(^|\.)((web|e)?mail\d*|owa|zimbra|roundcube|posta|poczta|correo)(\.|$)/.test(host)
  // An Android package name is its maker's domain reversed. Google is left out, because most of its
  // apps are not its search engine.
  const [, ending, maker] =
    /^(com|org|net)\.(?!google\.|.*\.(?:com|org|net)$|[a-z]{2}$)([\w-]+)/.exec(host) ?? []
  if (maker && !isMail) return recognise(`${maker}.${ending}`)
  return { name: host, channel: isMail ? 'mail' : undefined }
}

/**
 * Returns the familiar name of a source, given a host, an app, a `utm_source`, or a name that this
 * function returned before.
 */
export const sourceName = (spelling: string) => recognise(spelling).name

function channelOfMedium(medium: string | undefined): Channel | undefined {
  const has = (word: RegExp) => partsOf(medium).some((part) => word.test(part))
  if (has(PAID_WORD) && !has(/^(non|not)$/)) return 'paid'
  if (has(MAIL_WORD)) return 'mail'
  if (has(/^(social\w*|smm?)$/)) return 'social'
}

/** `clicks` holds the names of the click id parameters in the URL, without their values. */
export type Arrival = { source?: string; medium?: string; referrer?: string; clicks?: string[] }

export function classify({ source, medium, referrer, clicks = [] }: Arrival) {
  const clicked = (networks: Record<string, string>) =>
    Object.entries(networks).find(([click]) => clicks.includes(click))?.[1]
  const paidAt = clicked(PAID_CLICKS)
  const clues = [source, paidAt, referrer, clicked(OTHER_CLICKS)]
    .map((clue) => recognise(clue ?? ''))
    .filter(({ name }) => name !== DIRECT)
  const [first] = clues
  const isPaid = paidAt || first?.channel === 'paid'
  const channel: Channel = isPaid
    ? 'paid'
    : (channelOfMedium(medium) ??
      clues.find((clue) => clue.channel)?.channel ??
      (/^(organic|seo|search)$/i.test(medium ?? '') ? 'search' : first ? 'referral' : 'direct'))
  return { source: first?.name ?? DIRECT, channel }
}
