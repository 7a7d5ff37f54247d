import { getAllCountries } from 'countries-and-timezones'

const english = new Intl.DisplayNames('en', { type: 'region' })
const codes = Object.keys(getAllCountries())
const byCode = new Map(codes.map((code) => [code, english.of(code) ?? code]))
const byName = new Map([...byCode].map(([code, name]) => [name.toLowerCase(), code]))

/** Countries are stored by their English name, which is what staff type and read. */
export const countryName = (code: string | null | undefined) =>
  byCode.get(code?.toUpperCase() ?? '')

export function countryCode(nameOrCode: string | null | undefined) {
  const typed = nameOrCode?.trim() ?? ''
  const code = { UK: 'GB', USA: 'US' }[typed.toUpperCase()] ?? typed.toUpperCase()
  return byCode.has(code) ? code : byName.get(typed.toLowerCase())
}

export const countryNames = () => [...byCode.values()].sort((a, b) => a.localeCompare(b, 'en'))
