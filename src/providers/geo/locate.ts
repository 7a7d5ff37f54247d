import { readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { getCountryForTimezone } from 'countries-and-timezones'
import { Reader, type CityResponse } from 'mmdb-lib'
import { exactAddress, proxiesInFront } from '@/lib/base/client-address'
import { env, type Env } from '@/lib/env'
import { countryName } from './countries'

type Place = { country?: string; city?: string }
type Settings = Pick<
  Env,
  'GEOIP_DATABASE' | 'GEO_COUNTRY_HEADER' | 'GEO_CITY_HEADER' | 'TRUSTED_PROXIES'
>

/** MaxMind's and DB-IP's own files have nested names. Repackaged files have flat ones. */
type Entry = Omit<CityResponse, 'city'> & {
  country_code?: string
  city?: CityResponse['city'] | string
}

const readers = new Map<string, Reader<CityResponse> | undefined>()

function readerOf(file: string) {
  if (!readers.has(file)) {
    readers.set(file, undefined)
    try {
      readers.set(file, new Reader(readFileSync(/* turbopackIgnore: true */ file)))
    } catch {
      // A form must not fail just because the visitor cannot be located.
      console.error('GEOIP_DATABASE is not a readable MMDB file, and is ignored.')
    }
  }
  return readers.get(file)
}

function fromDatabase(headers: Headers, { GEOIP_DATABASE, TRUSTED_PROXIES }: Settings): Place {
  const address = exactAddress(headers, TRUSTED_PROXIES).replace(/^::ffff:(?=\d+\.)/i, '')
  const reader = GEOIP_DATABASE && isIP(address) ? readerOf(GEOIP_DATABASE) : undefined
  if (!reader || isIP(address) > reader.metadata.ipVersion) return {}
  const entry: Entry = reader.get(address) ?? {}
  return {
    country: countryName(entry.country?.iso_code ?? entry.country_code),
    city: typeof entry.city === 'string' ? entry.city : entry.city?.names.en,
  }
}

/** Proxies send a name either percent-encoded or as raw UTF-8. */
function decoded(value: string) {
  const text = Buffer.from(value, 'latin1').toString()
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function fromProxy(headers: Headers, settings: Settings): Place {
  if (!proxiesInFront(headers, settings.TRUSTED_PROXIES)) return {}
  const read = (name?: string) => (name && headers.get(name)) || undefined
  const city = read(settings.GEO_CITY_HEADER)
  return {
    country: countryName(read(settings.GEO_COUNTRY_HEADER)),
    city: city && decoded(city).slice(0, 100),
  }
}

function fromTimeZone(zone: string | null): Place {
  const isZone = zone && /^[A-Z]\w+\/[\w/+-]+$/.test(zone)
  return { country: countryName(isZone ? getCountryForTimezone(zone)?.id : undefined) }
}

/**
 * Finds the country and city that a request comes from. The IP address is used only for this
 * lookup.
 */
export const locate = (
  headers: Headers,
  timeZone = headers.get('x-time-zone'),
  settings: Settings = env(),
): Place =>
  [fromDatabase(headers, settings), fromProxy(headers, settings)].find(({ country }) => country) ??
  fromTimeZone(timeZone)
