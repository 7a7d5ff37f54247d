import { BlockList, isIPv6 } from 'node:net'

/**
 * The number of proxies in front of the site. 'private peer' means one if the request comes from
 * loopback or a private network, and none otherwise.
 */
export type TrustedProxies = number | 'private peer'

const family = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4')

/**
 * Nobody on the internet can connect from these ranges. Hosting services use all of them for their
 * proxies.
 */
const PRIVATE_NETWORKS = new BlockList()
for (const [address, bits] of [
  ['127.0.0.0', 8],
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['100.64.0.0', 10],
  ['169.254.0.0', 16],
  ['::1', 128],
  ['fc00::', 7],
  ['fe80::', 10],
] as const)
  PRIVATE_NETWORKS.addSubnet(address, bits, family(address))

const hopsOf = (headers: Headers) =>
  (headers.get('x-forwarded-for') ?? '').split(',').map((hop) => hop.trim())

/** The number of proxies to trust for this request. */
export function proxiesInFront(headers: Headers, trusted: TrustedProxies): number {
  if (typeof trusted === 'number') return trusted
  const peer = hopsOf(headers).at(-1) ?? ''
  return PRIVATE_NETWORKS.check(peer, family(peer)) ? 1 : 0
}

/**
 * Shortens an IPv6 address to its /64 network. One household has a whole /64, so the rest does not
 * help to tell visitors apart.
 */
function network(address: string): string {
  const ipv4 = /^::ffff:([\d.]+)$/i.exec(address)?.[1]
  if (ipv4 || !isIPv6(address)) return ipv4 ?? address
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail]
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')
}

/**
 * Each proxy, and then our server, appends its peer's address to X-Forwarded-For. Counting from the
 * right therefore skips any addresses that the client made up.
 */
export function exactAddress(headers: Headers, trusted: TrustedProxies): string {
  const hops = hopsOf(headers)
  return hops[Math.max(0, hops.length - 1 - proxiesInFront(headers, trusted))] ?? ''
}

export const clientAddress = (headers: Headers, trusted: TrustedProxies) =>
  network(exactAddress(headers, trusted))
