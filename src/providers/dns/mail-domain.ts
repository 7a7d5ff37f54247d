import { Resolver } from 'node:dns/promises'
import { setTimeout as sleep } from 'node:timers/promises'

export type MailDomain = 'accepts-mail' | 'refuses-mail' | 'unknown'

const TIMEOUT_MS = 2000

/**
 * Returns an empty list if the name server says that there are no such records. Any other failure
 * is rethrown.
 */
const records = <T>(query: Promise<T[]>) =>
  query.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENODATA' || error.code === 'ENOTFOUND') return []
    throw error
  })

async function ask(resolver: Resolver, domain: string, trusted: boolean): Promise<MailDomain> {
  const exchanges = await records(resolver.resolveMx(domain))
  // A "null MX" names no host, and means that the domain takes no mail (RFC 7505).
  if (exchanges.length)
    return exchanges.some(({ exchange }) => exchange && exchange !== '.')
      ? 'accepts-mail'
      : 'refuses-mail'
  if ((await records(resolver.resolve4(domain))).length) return 'accepts-mail'
  if ((await records(resolver.resolve6(domain))).length) return 'accepts-mail'
  if (trusted) return 'refuses-mail'
  // On a network without internet access, the system's resolver says that no name exists. Looking
  // up `com` tells that case from a domain that really is missing.
  return (await records(resolver.resolveNs('com'))).length ? 'refuses-mail' : 'unknown'
}

/** Whether a domain accepts mail. Returns "unknown" if DNS is slow or unreachable. */
export async function lookUpMailDomain(domain: string, servers?: string[]): Promise<MailDomain> {
  const resolver = new Resolver({ timeout: TIMEOUT_MS / 2, tries: 2 })
  if (servers) resolver.setServers(servers)
  try {
    return await Promise.race([
      ask(resolver, domain, Boolean(servers)),
      sleep(TIMEOUT_MS, 'unknown' as const, { ref: false }),
    ])
  } catch {
    return 'unknown'
  } finally {
    resolver.cancel()
  }
}
