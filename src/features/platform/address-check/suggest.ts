import { distance } from 'fastest-levenshtein'

/** Providers with one domain worldwide, so any other ending is a typo. */
const worldwide = ['gmail.com', 'googlemail.com', 'icloud.com']

/** Providers with a domain in many countries: only their name is corrected. */
const regional = ['hotmail', 'outlook', 'yahoo', 'protonmail', 'yandex']

/** Real providers whose names look like typos of those above. */
const lookalikes = new Set([
  'mail',
  'email',
  'ymail',
  'gmx',
  'cloud',
  'fmail',
  'hmail',
  'vmail',
  'zmail',
])

/** Typos of `com` that are not a country's domain. */
const misspeltCom = new Set([
  'con',
  'cmo',
  'ocm',
  'vom',
  'xom',
  'cim',
  'cpm',
  'comm',
  'coom',
  'comn',
  'clm',
])

const swapsTwoLetters = (typed: string, name: string) =>
  [...typed].some(
    (letter, at) =>
      typed.slice(0, at) + (typed[at + 1] ?? '') + letter + typed.slice(at + 2) === name,
  )

const isTypoOf = (typed: string, name: string) =>
  distance(typed, name) <= 1 || swapsTwoLetters(typed, name)

function correct(name: string, ending: string): string {
  if (lookalikes.has(name)) return `${name}.${ending}`
  const endsLikeCom = ['com', 'co', 'cm', 'om'].includes(ending)
  for (const domain of worldwide) {
    const provider = domain.slice(0, -'.com'.length)
    if (name === provider || (endsLikeCom && isTypoOf(name, provider))) return domain
  }
  const provider = regional.find((each) => isTypoOf(name, each))
  return provider ? `${provider}.${endsLikeCom ? 'com' : ending}` : `${name}.${ending}`
}

/** The address that was probably meant, if the domain looks like a typo of a big provider's. */
export function suggestAddress(email: string): string | undefined {
  const [local, domain = ''] = email.split('@')
  const [name = '', ...rest] = domain.split('.')
  const ending = rest.join('.')
  const meant = correct(
    name,
    misspeltCom.has(ending) || (!ending && regional.includes(name)) ? 'com' : ending,
  )
  return meant.endsWith('.') || meant === domain ? undefined : `${local}@${meant}`
}
