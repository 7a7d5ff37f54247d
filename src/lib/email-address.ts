import { domainToASCII } from 'node:url'
import { z } from 'zod'

export const INVALID_EMAIL = 'Please enter a valid email address'

const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+"
const localPart = new RegExp(`^${atom}(\\.${atom})*$`, 'u')
const hostName = /^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+([a-z]{2,63}|xn--[a-z0-9-]{1,59})$/

/** The one spelling under which an address is stored and compared, or nothing if it is malformed. */
export function normaliseEmail(typed: string): string | undefined {
  const parts = typed
    .replace(/\p{Cf}/gu, '')
    .trim()
    .normalize()
    .toLowerCase()
    .split('@')
  const [local = '', domain = ''] = parts
  if (parts.length !== 2 || local.length > 64 || !localPart.test(local)) return undefined
  // URL parsing would quietly drop anything from these characters on.
  if (/[\s/\\?#%]/.test(domain)) return undefined
  const host = domainToASCII(domain)
  const address = `${local}@${host}`
  return hostName.test(host) && address.length <= 254 ? address : undefined
}

export const emailAddress = z
  .string(INVALID_EMAIL)
  .transform(normaliseEmail)
  .pipe(z.string(INVALID_EMAIL))
