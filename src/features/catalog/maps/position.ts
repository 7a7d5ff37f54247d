// Reads a position from what people paste: coordinates, or a map's link. A link is never fetched.

export type Position = { latitude: number; longitude: number }

export type MaybePosition = { latitude?: number | null; longitude?: number | null }

/** A draft's values have not been checked, and either half may be missing. */
export const hasPosition = <Place extends MaybePosition>(place: Place): place is Place & Position =>
  Math.abs(place.latitude ?? NaN) <= 90 && Math.abs(place.longitude ?? NaN) <= 180

export const formatPosition = (place: MaybePosition) =>
  hasPosition(place) ? `${place.latitude}, ${place.longitude}` : ''

/** Six decimals are about ten centimetres. */
const rounded = (degrees: unknown) => Number(Number(degrees).toFixed(6))

function at(latitude: unknown, longitude: unknown): Position | undefined {
  const position = { latitude: rounded(latitude), longitude: rounded(longitude) }
  return hasPosition(position) ? position : undefined
}

const NUMBER = String.raw`\d+(?:[.,]\d+)?`
const ANGLE = String.raw`([-+]?)(${NUMBER})(?: ?[°º˚]| (?=\d))?(?: ?(${NUMBER})(?: ?['′’]| (?=\d))?)?(?: ?(${NUMBER}) ?(?:["″”]|'')?)?`
const PLAIN_PAIR = /^([-+]?\d+(?:\.\d+)?)°? ?[,;/ ] ?([-+]?\d+(?:\.\d+)?)°?$/
const COMMA_PAIR = /^([-+]?\d+,\d+)°? ?[,;/ ] ?([-+]?\d+,\d+)°?$/

const decimal = (digits = '0') => Number(digits.replace(',', '.'))

function readAngle(text = '') {
  const [, sign, degrees, minutes, seconds] = new RegExp(`^${ANGLE}$`).exec(text.trim()) ?? []
  if (!degrees || decimal(minutes) >= 60 || decimal(seconds) >= 60) return NaN
  return (
    (sign === '-' ? -1 : 1) * (decimal(degrees) + decimal(minutes) / 60 + decimal(seconds) / 3600)
  )
}

/** 42°16′12″N 42°42′E, or N 42° 16.2′ E 42° 42′, with the longitude first or last. */
function readWithLetters(text: string) {
  const match =
    /^(?<a>[^NSEW]+)(?<aSide>[NSEW])[,; ]*(?<b>[^NSEW]+)(?<bSide>[NSEW])$/.exec(text) ??
    /^(?<aSide>[NSEW])(?<a>[^NSEW]+?)[,; ]*(?<bSide>[NSEW])(?<b>[^NSEW]+)$/.exec(text)
  if (!match?.groups) return undefined
  const { a, aSide = '', b, bSide = '' } = match.groups
  const angles = { [aSide]: Math.abs(readAngle(a)), [bSide]: Math.abs(readAngle(b)) }
  return at(angles.N ?? -(angles.S ?? NaN), angles.E ?? -(angles.W ?? NaN))
}

function readCoordinates(typed: string | null | undefined) {
  const text = (typed ?? '')
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^[ ([]+|[ )\]]+$/g, '')
  if (text.length > 80) return undefined
  const pair = PLAIN_PAIR.exec(text) ?? COMMA_PAIR.exec(text)
  if (pair) return at(decimal(pair[1]), decimal(pair[2]))
  const angles = /^([^°]+°.*?)[,; ]+([-+]?\d+ ?°[^°]*)$/.exec(text)
  return readWithLetters(text.toUpperCase()) ?? at(readAngle(angles?.[1]), readAngle(angles?.[2]))
}

function decoded(text: string) {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '))
  } catch {
    return text
  }
}

/** The first of these parameters that holds a position, as in `q=loc:42.27,42.70(Kutaisi)`. */
const inQuery = ({ searchParams }: URL, ...names: string[]) =>
  names
    .map((name) =>
      readCoordinates(searchParams.get(name)?.replace(/^loc:|^.*@|(?<=\d) ?\(.*/g, '')),
    )
    .find(Boolean)

const DEGREES = String.raw`(-?\d+(?:\.\d+)?)`

/** A link that went through several places ends with the one that is shown. */
function lastIn(text: string, pattern: string, order?: 'longitude first') {
  const [, first, second] = [...text.matchAll(new RegExp(pattern, 'g'))].at(-1) ?? []
  return order ? at(second, first) : at(first, second)
}

// Each reader tries the pin before the middle of the view.
function readGoogle(url: URL) {
  const link = decoded(url.href)
  const searched = /\/(?:place|search|dir\/.*)\/([^/@]+)\/?(?:@|data=|$)/.exec(url.pathname)?.[1]
  return (
    lastIn(link, `!3d${DEGREES}!4d${DEGREES}`) ??
    inQuery(url, 'q', 'query', 'destination', 'daddr') ??
    readCoordinates(searched && decoded(searched)) ??
    lastIn(link, `!2m2!1d${DEGREES}!2d${DEGREES}`, 'longitude first') ??
    lastIn(link, `/@${DEGREES},${DEGREES}`) ??
    lastIn(link, `!2d${DEGREES}!3d${DEGREES}`, 'longitude first') ??
    inQuery(url, 'll', 'center', 'viewpoint')
  )
}

const readApple = (url: URL) =>
  inQuery(url, 'coordinate', 'q', 'daddr', 'destination', 'll', 'center', 'sll')

function readOpenStreetMap(url: URL) {
  const named = (...names: string[]) =>
    readCoordinates(names.map((name) => url.searchParams.get(name)).join(';'))
  return (
    named('mlat', 'mlon') ??
    inQuery(url, 'marker', 'query') ??
    named('lat', 'lon') ??
    lastIn(url.hash, String.raw`map=[\d.]+/${DEGREES}/${DEGREES}`)
  )
}

/** `geo:0,0` stands for "look at the query". */
function readGeo(url: URL) {
  const position = lastIn(url.pathname, `^${DEGREES},${DEGREES}`)
  return inQuery(url, 'q') ?? (position?.latitude || position?.longitude ? position : undefined)
}

// Other maps use the same parameters with the longitude first, so only these are read.
const MAPS: [RegExp, (url: URL) => Position | undefined][] = [
  [/(^|\.)google\.[a-z.]{2,6}$/, readGoogle],
  [/^maps\.apple\.com$/, readApple],
  [/(^|\.)(openstreetmap|osm)\.(org|de)$/, readOpenStreetMap],
]

const SHORT_LINK =
  /^((maps\.app\.)?goo\.gl|g\.co|g\.page|share\.google|maps\.apple|(www\.)?(osm|openstreetmap)\.org\/go)\//

function linkIn(typed: string) {
  const link = /(?:https?:\/\/|geo:)\S+|^[a-z][a-z.]+\.[a-z]+[/?]\S*/i.exec(typed.trim())?.[0]
  if (!link) return undefined
  const address = /^(https?|geo):/i.test(link) ? link : `https://${link}`
  return URL.canParse(address) ? new URL(address) : undefined
}

const readerOf = (url: URL) =>
  url.protocol === 'geo:' ? readGeo : MAPS.find(([host]) => host.test(url.hostname))?.[1]

export const MAX_POSITION_LENGTH = 4000

export function readPosition(typed: string): Position | undefined {
  if (typed.length > MAX_POSITION_LENGTH) return undefined
  const url = linkIn(typed)
  return url ? readerOf(url)?.(url) : readCoordinates(typed)
}

/** Why `readPosition` finds nothing in a text. */
export function whyNoPosition(typed: string) {
  const url = linkIn(typed.slice(0, MAX_POSITION_LENGTH))
  if (!url) return 'Enter a latitude and a longitude, such as 42.27, 42.70, or paste a map link.'
  if (SHORT_LINK.test(url.hostname + url.pathname))
    return 'This short link holds no coordinates. Open it, then copy the long address from the browser’s address bar.'
  return readerOf(url)
    ? 'This link holds no coordinates. Right-click the place on that map, and copy them from there.'
    : 'Paste a link from Google Maps, Apple Maps or OpenStreetMap, or coordinates such as 42.27, 42.70.'
}
