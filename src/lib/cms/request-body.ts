import type { PayloadRequest } from 'payload'
import { Refusal } from '../base/errors'

export const MAX_BODY_BYTES = 64 * 1024
/** For staff, whose forms send a whole record twice: as it was opened, and as it is now. */
export const MAX_RECORD_BYTES = 4 * 1024 * 1024
export const BODY_TOO_LARGE = 'The request is larger than 64 kB.'
const NOT_JSON = 'The request is not valid JSON.'

const contentType = (req: Pick<Request, 'headers'>) =>
  req.headers.get('content-type')?.toLowerCase() ?? ''

export const isMultipart = (req: PayloadRequest) =>
  contentType(req).startsWith('multipart/form-data')

/** A browser posting a form by itself, as it does before scripts have loaded. */
export const isPlainFormPost = (req: Pick<Request, 'headers'>) =>
  contentType(req).startsWith('application/x-www-form-urlencoded') &&
  Boolean(req.headers.get('accept')?.includes('text/html'))

export const plainFormError = (message: string, init: ResponseInit) =>
  new Response(`${message}\n\nGo back to return to what you typed.`, init)

/** Reads the body, and stops as soon as it is too large. */
export async function readBytes(req: PayloadRequest, limit: number, tooLarge: string) {
  if (Number(req.headers.get('content-length')) > limit) throw new Refusal(413, tooLarge)
  const chunks: Uint8Array[] = []
  let size = 0
  const reader = req.body?.getReader()
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length
    if (size > limit) throw new Refusal(413, tooLarge)
    chunks.push(part.value)
  }
  return Buffer.concat(chunks)
}

/** Undefined unless the body is a whole multipart form. */
export async function readMultipart(req: PayloadRequest, limit: number, tooLarge: string) {
  if (!isMultipart(req)) return undefined
  const body = await readBytes(req, limit, tooLarge)
  return new Response(body, { headers: req.headers }).formData().catch(() => undefined)
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}')
  } catch {
    throw new Refusal(400, NOT_JSON)
  }
}

export async function readBody(req: PayloadRequest): Promise<unknown> {
  const text = (await readBytes(req, MAX_BODY_BYTES, BODY_TOO_LARGE)).toString()
  return isPlainFormPost(req) ? Object.fromEntries(new URLSearchParams(text)) : parseJson(text)
}

/**
 * When a POST overrides its method to GET, Payload parses the body outside its own error handling.
 */
export const withInvalidJsonResponse =
  <Args extends unknown[]>(handler: (...args: Args) => Promise<Response>) =>
  (...args: Args) =>
    handler(...args).catch((error: unknown) => {
      if ((error as Error).name !== 'SyntaxError') throw error
      return Response.json({ message: NOT_JSON, errors: [{ message: NOT_JSON }] }, { status: 400 })
    })
