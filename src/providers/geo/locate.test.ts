import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { locate } from './locate'

type Value = string | number | { [key: string]: Value }

/** MMDB's encoding of short strings, 16-bit numbers and maps. */
function encode(value: Value): number[] {
  if (typeof value === 'number') return [0xa2, value >> 8, value & 255]
  if (typeof value === 'string') return [0x40 + Buffer.byteLength(value), ...Buffer.from(value)]
  return [0xe0 + Object.keys(value).length, ...Object.entries(value).flat().flatMap(encode)]
}

const folder = mkdtempSync(path.join(os.tmpdir(), 'mmdb-'))
afterAll(() => rmSync(folder, { recursive: true }))

function fileOf(name: string, bytes: number[]) {
  writeFileSync(path.join(folder, name), Buffer.from(bytes))
  return path.join(folder, name)
}

/**
 * Builds an IPv4 database that contains only 192.0.2.0/24, with one node for each bit of the
 * prefix.
 */
function databaseOf(name: string, entry: Value) {
  const bits = [192, 0, 2].flatMap((byte) => [...byte.toString(2).padStart(8, '0')])
  const nowhere = bits.length
  const data = bits.length + 16
  const tree = bits.flatMap((bit, node) => {
    const next = node + 1 < bits.length ? node + 1 : data
    return (bit === '0' ? [next, nowhere] : [nowhere, next]).flatMap((to) => [0, 0, to])
  })
  const metadata = { node_count: bits.length, record_size: 24, ip_version: 4, build_epoch: 1 }
  const marker = Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1')
  const gap = Array<number>(16).fill(0)
  return fileOf(name, [...tree, ...gap, ...encode(entry), ...marker, ...encode(metadata)])
}

const nested = databaseOf('nested', {
  country: { iso_code: 'CH' },
  city: { names: { en: 'Zürich' } },
})
const flat = databaseOf('flat', { country_code: 'CH', city: 'Zürich' })
const PROXY = { TRUSTED_PROXIES: 1, GEO_COUNTRY_HEADER: 'country', GEO_CITY_HEADER: 'city' }

const from = (address: string, headers = {}) =>
  new Headers({ 'x-forwarded-for': address, ...headers })

test.each([nested, flat])(
  'an MMDB file locates the addresses that it contains',
  (GEOIP_DATABASE) => {
    const place = (address: string) =>
      locate(from(address), 'Asia/Tokyo', { GEOIP_DATABASE, TRUSTED_PROXIES: 0 })
    for (const known of ['192.0.2.7', '::ffff:192.0.2.7'])
      expect(place(known)).toEqual({ country: 'Switzerland', city: 'Zürich' })
    for (const unknown of ['198.51.100.7', '2001:db8::1', 'nonsense', '192.0.2.7, 198.51.100.7'])
      expect(place(unknown)).toEqual({ country: 'Japan' })
  },
)

test('an invalid MMDB file is reported once, and ignored', () => {
  const complaints = vi.spyOn(console, 'error').mockReturnValue()
  const settings = { GEOIP_DATABASE: fileOf('broken', [1, 2, 3]), TRUSTED_PROXIES: 0 }
  expect(locate(from('192.0.2.7'), 'Asia/Tokyo', settings)).toEqual({ country: 'Japan' })
  expect(locate(from('192.0.2.7'), null, settings)).toEqual({})
  expect(complaints).toHaveBeenCalledOnce()
})

test('a proxy’s headers count only if a proxy is trusted', () => {
  const headers = from('192.0.2.7', {
    country: 'pl',
    city: Buffer.from('Łódź').toString('latin1'),
  })
  expect(locate(headers, null, PROXY)).toEqual({ country: 'Poland', city: 'Łódź' })
  expect(locate(headers, null, { ...PROXY, TRUSTED_PROXIES: 0 })).toEqual({})
  const byPeer = (peer) =>
    locate(from(peer, { country: 'PL' }), null, { ...PROXY, TRUSTED_PROXIES: 'private peer' })
  expect([byPeer('10.0.0.2'), byPeer('192.0.2.1')]).toEqual([{ country: 'Poland' }, {}])
  expect(locate(from('', { country: 'XX' }), 'Europe/Rome', PROXY)).toEqual({ country: 'Italy' })
})

test.each([
  ['Europe/London', 'United Kingdom'],
  ['Europe/Amsterdam', 'Netherlands'],
  ['Asia/Calcutta', 'India'],
  ['UTC', undefined],
  ['Etc/GMT+3', undefined],
  ['Mars/Olympus', undefined],
  ['constructor', undefined],
])('the time zone %s gives %s', (zone, country) => {
  expect(locate(new Headers(), zone, PROXY).country).toBe(country)
})
