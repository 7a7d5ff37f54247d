import { createHmac } from 'node:crypto'
import type { Payload } from 'payload'

/** Stands in for a personal value where we must recognise it but need not keep it. */
export const keyedHash = (payload: Payload, purpose: string, value: string): string =>
  createHmac('sha256', payload.secret).update(`${purpose}\0${value}`).digest('base64url')
