const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** The origins from which a signed-in browser may call us. On a laptop the site has several names. */
export function ownOrigins(siteUrl: string): string[] {
  const { protocol, hostname, port } = new URL(siteUrl)
  if (!LOOPBACK.includes(hostname)) return [siteUrl]
  return LOOPBACK.map((name) => `${protocol}//${name}${port && `:${port}`}`)
}
