import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto'
import type { Payload } from 'payload'
import { Refusal } from './errors'

const [IV, TAG] = [12, 16]

const keyFor = (payload: Payload, purpose: string) =>
  createHmac('sha256', payload.secret).update(`seal\0${purpose}`).digest()

/** Encrypts and signs a value, for a link. Only this site can read it, and only for this purpose. */
export function seal(payload: Payload, purpose: string, value: unknown): string {
  const iv = randomBytes(IV)
  const cipher = createCipheriv('aes-256-gcm', keyFor(payload, purpose), iv)
  const body = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()])
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url')
}

export function unseal<T>(payload: Payload, purpose: string, token: unknown): T | undefined {
  if (typeof token !== 'string') return undefined
  try {
    const bytes = Buffer.from(token, 'base64url')
    const decipher = createDecipheriv(
      'aes-256-gcm',
      keyFor(payload, purpose),
      bytes.subarray(0, IV),
      { authTagLength: TAG },
    )
    decipher.setAuthTag(bytes.subarray(IV, IV + TAG))
    return JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(IV + TAG)), decipher.final()]).toString(),
    ) as T
  } catch {
    return undefined
  }
}

/** For a link whose token cannot be unsealed. */
export const brokenLink = () =>
  new Refusal(400, 'This link is not complete. Copy all of it from the mail.')
