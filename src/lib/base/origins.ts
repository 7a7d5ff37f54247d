const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host)

export const isPublicSite = (siteUrl: string) => !isLoopback(new URL(siteUrl).hostname)

/**
 * The origins from which a signed-in browser may call the API. On loopback the site has several
 * host names.
 */
export function ownOrigins(siteUrl: string): string[] {
  const { protocol, hostname, port } = new URL(siteUrl)
  if (!LOOPBACK.includes(hostname)) return [siteUrl]
  return LOOPBACK.map((name) => `${protocol}//${name}${port && `:${port}`}`)
}
