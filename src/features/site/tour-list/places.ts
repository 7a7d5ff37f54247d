import { getAllCountries } from 'countries-and-timezones'
import { slugify } from '@/lib/base/slug'

const COMPASS = /^(?:(?:north|south)?[- ]?(?:east|west)?(?:ern)?|central|upper|lower)$/i

/** Bosnia and Herzegovina is one place. */
const JOINED = Object.values(getAllCountries())
  .filter(({ name }) => name.includes(' and '))
  .map(({ name }) => ({ name, pattern: new RegExp(name.replace(' and ', ' (?:and|&) '), 'gi') }))

const NO_BREAK = '\u00a0'

/** The places in a tour's free text, such as "Georgia and Armenia" or "From Riga to Tallinn". */
export function placesIn(text: string | null | undefined) {
  const kept = JOINED.reduce(
    (all, { name, pattern }) => all.replace(pattern, name.replaceAll(' ', NO_BREAK)),
    (text ?? '').replace(/\s+/g, ' '),
  )
  const parts = kept
    .split(/ (?:and|to|via|[-–—]) |[,;&/+·•|→()]/i)
    .map((part) =>
      part
        .replaceAll(NO_BREAK, ' ')
        .trim()
        .replace(/^(?:[Ff]rom )?(?:the )?|\.$/g, ''),
    )
    .filter(slugify)
  return parts.map((part, index) => {
    // "Northern and Central Italy" names Italy once.
    const [first = '', ...rest] = parts[index + 1]?.split(' ') ?? []
    const name = COMPASS.test(part) && COMPASS.test(first) ? [part, ...rest].join(' ') : part
    return {
      value: slugify(name).replace(/^the-/, ''),
      label: name.charAt(0).toUpperCase() + name.slice(1),
    }
  })
}
