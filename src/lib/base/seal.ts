import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Payload } from 'payload'
import { Refusal } from './errors'

const [IV, TAG] = [12, 16]

type Keyholder = Pick<Payload, 'secret'>

const keyFor = (payload: Keyholder, purpose: string) =>
  createHmac('sha256', payload.secret).update(`seal\0${purpose}`).digest()

function encrypt(payload: Keyholder, purpose: string, plain: string | Buffer) {
  const iv = randomBytes(IV)
  const cipher = createCipheriv('aes-256-gcm', keyFor(payload, purpose), iv)
  const body = Buffer.concat([cipher.update(plain), cipher.final()])
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url')
}

function decrypt(payload: Keyholder, purpose: string, token: string): Buffer | undefined {
  try {
    const bytes = Buffer.from(token, 'base64url')
    const decipher = createDecipheriv(
      'aes-256-gcm',
      keyFor(payload, purpose),
      bytes.subarray(0, IV),
      { authTagLength: TAG },
    )
    decipher.setAuthTag(bytes.subarray(IV, IV + TAG))
    return Buffer.concat([decipher.update(bytes.subarray(IV + TAG)), decipher.final()])
  } catch {
    return undefined
  }
}

/** Encrypts and signs a value, for a link. Only this site can read it, and only for this purpose. */
export const seal = (payload: Keyholder, purpose: string, value: unknown): string =>
  encrypt(payload, purpose, JSON.stringify(value))

export function unseal<T>(payload: Keyholder, purpose: string, token: unknown): T | undefined {
  const json = typeof token === 'string' && decrypt(payload, purpose, token)
  return json ? (JSON.parse(json.toString()) as T) : undefined
}

/** For a link whose token cannot be unsealed. */
export const brokenLink = () =>
  new Refusal(400, 'This link is not complete. Copy all of it from the mail.')

/** Starts each sealed value in the database. No keyboard types its first character, and forms drop it. */
export const SEALED = '\u0002sealed:'

export type StoredPurpose = 'mail' | 'travel details'

export const isSealed = (value: unknown) => typeof value === 'string' && value.startsWith(SEALED)

/** The form in which a text is stored. It is compressed first, since an archive cannot do that afterwards. */
export const sealText = (payload: Keyholder, purpose: StoredPurpose, text: string) =>
  SEALED + encrypt(payload, purpose, deflateRawSync(text))

/** Gives nothing for a text that was sealed with another secret. */
export function openText(payload: Keyholder, purpose: StoredPurpose, stored: string) {
  if (!isSealed(stored)) return stored
  const packed = decrypt(payload, purpose, stored.slice(SEALED.length))
  return packed && inflateRawSync(packed).toString()
}
