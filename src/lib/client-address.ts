import { isIPv6 } from 'node:net'

/** One household has a whole /64, so the rest of an IPv6 address tells visitors apart no better. */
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
 * Our server appends the socket's address to X-Forwarded-For, as each proxy did before it.
 * Counting from the right therefore skips whatever the client made up.
 */
export function exactAddress(headers: Headers, trustedProxies: number): string {
  const hops = (headers.get('x-forwarded-for') ?? '').split(',').map((hop) => hop.trim())
  return hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? ''
}

export const clientAddress = (headers: Headers, trustedProxies: number) =>
  network(exactAddress(headers, trustedProxies))
