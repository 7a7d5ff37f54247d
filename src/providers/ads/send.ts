import type { z } from 'zod'
import { AdError, isAdError } from './types'

export const TIMEOUT_MS = 30_000

type Call<T> = {
  network: 'Google' | 'Meta'
  url: string
  init: RequestInit
  shape: z.ZodType<T>
  failure: (status: number, body: unknown) => AdError
}

export const outcomeOf = (status: number): AdError['outcome'] =>
  status === 429 ? 'throttled' : status >= 500 || status === 408 ? 'unknown' : 'refused'

/** Removes a token from an error message, because a network may repeat it there. */
export const without = (secret: string, message: string) => message.replaceAll(secret, '[token]')

/** For use in `catch`: returns undefined for a refusal, and rethrows any other error. */
export function unlessRefused(error: unknown) {
  if (isAdError(error) && error.outcome === 'refused') return undefined
  throw error
}

export async function send<T>({ network, url, init, shape, failure }: Call<T>): Promise<T> {
  let response: Response
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    response = await fetch(url, { ...init, signal, cache: 'no-store', redirect: 'error' })
  } catch (error) {
    // Only the socket's error is kept. The message of fetch's own error can quote an invalid
    // header, which may hold a token.
    const cause = error instanceof Error ? (error.cause ?? error.name) : undefined
    throw new AdError('unknown', `${network} did not answer.`, { cause })
  }
  const body: unknown = await response.json().catch(() => undefined)
  if (!response.ok) throw failure(response.status, body)
  const { data, error } = shape.safeParse(body)
  if (!error) return data
  throw new AdError('unknown', `${network}'s answer could not be read.`, { cause: error })
}
