import { createHmac } from 'node:crypto'
import type { Payload } from 'payload'

/**
 * Hashes a personal value with the site's secret, so that we can recognise the value without
 * storing it.
 */
export const keyedHash = (payload: Payload, purpose: string, value: string): string =>
  createHmac('sha256', payload.secret).update(`${purpose}\0${value}`).digest('base64url')
