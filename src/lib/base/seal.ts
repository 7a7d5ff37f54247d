import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Payload } from 'payload'

const IV = 12
const TAG = 16

type Keyholder = Pick<Payload, 'secret'>

const keyFor = (payload: Keyholder, purpose: string) =>
  createHmac('sha256', payload.secret).update(`seal\0${purpose}`).digest()

function encrypt(payload: Keyholder, purpose: string, plain: string | Buffer) {
  const iv = randomBytes(IV)
  const cipher = createCipheriv('aes-256-gcm', keyFor(payload, purpose), iv)
  const body = Buffer.concat([cipher.update(plain), cipher.final()])
  return Buffer.concat([iv, cipher.getAuthTag(), body])
}

function decrypt(payload: Keyholder, purpose: string, bytes: Buffer) {
  try {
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

/**
 * Encrypts and signs a value as a token for a link. Only this site can read it, and only with the
 * same `purpose`.
 */
export const seal = (payload: Keyholder, purpose: string, value: unknown): string =>
  encrypt(payload, purpose, JSON.stringify(value)).toString('base64url')

export function unseal<T>(payload: Keyholder, purpose: string, token: unknown): T | undefined {
  const json =
    typeof token === 'string' && decrypt(payload, purpose, Buffer.from(token, 'base64url'))
  return json ? (JSON.parse(json.toString()) as T) : undefined
}

/**
 * The prefix of every encrypted value in the database. Its first character cannot be typed, and
 * forms strip it, so user input never looks sealed.
 */
export const SEALED = '\u0002sealed:'

export type StoredPurpose = 'mail' | 'travel details'

export const isSealed = (value: unknown) => typeof value === 'string' && value.startsWith(SEALED)

/**
 * Encrypts a text for storage. It is compressed first, because a backup archive cannot compress
 * encrypted text.
 */
export const sealText = (payload: Keyholder, purpose: StoredPurpose, text: string) =>
  SEALED + encrypt(payload, purpose, deflateRawSync(text)).toString('base64url')

/** Decrypts a stored text. Returns undefined if it was sealed with another secret. */
export function openText(payload: Keyholder, purpose: StoredPurpose, stored: string) {
  if (!isSealed(stored)) return stored
  const packed = decrypt(payload, purpose, Buffer.from(stored.slice(SEALED.length), 'base64url'))
  return packed && inflateRawSync(packed).toString()
}

/** Encrypts a private file. */
export const sealBytes = (payload: Keyholder, bytes: Buffer) => encrypt(payload, 'file', bytes)

export const openBytes = (payload: Keyholder, sealed: Buffer) => decrypt(payload, 'file', sealed)
