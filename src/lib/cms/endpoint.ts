import type { Endpoint, Payload, PayloadRequest } from 'payload'
import type { z } from 'zod'
import { answerFor, Refusal, type FieldErrors } from '../base/errors'
import { firstStepOf, hasRole, type Role } from './access'
import { enforceLimitByAddress, type Limit } from './rate-limit'
import { isPlainFormPost, plainFormError, readBody } from './request-body'

type Definition<Body> = Pick<Endpoint, 'method' | 'path'> & {
  /**
   * The lowest role that may call it. There is no default. `signed-in` is for the routes that
   * complete `FIRST_STEPS`.
   */
  allow: Role | 'anyone' | 'signed-in'
  limit?: Limit
  body?: z.ZodType<Body>
  /** Returns a `Response`, or a value to send as JSON. */
  handle: (req: PayloadRequest, body: Body) => Promise<unknown>
}

export const seeOther = (Location: string) =>
  new Response(null, { status: 303, headers: { Location } })

/** Sets Content-Length, because without it Next compresses even a response of a few bytes. */
export function jsonResponse(body: Buffer<ArrayBuffer>) {
  const headers = { 'Content-Type': 'application/json', 'Content-Length': String(body.length) }
  return new Response(body, { headers })
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const fields: FieldErrors = {}
  for (const { path, message } of result.error.issues) {
    if (!path.length) throw new Refusal(400, 'The request must be a JSON object.')
    fields[path.join('.')] ??= message
  }
  throw new Refusal(400, Object.values(fields).join(' '), { fields })
}

function authorise(req: PayloadRequest, allow: Definition<unknown>['allow']) {
  if (allow === 'anyone' || (allow === 'signed-in' ? req.user : hasRole(req.user, allow))) return
  throw req.user
    ? new Refusal(403, firstStepOf(req.user) ?? 'Your role does not allow this.')
    : new Refusal(401, 'Sign in to do this.')
}

/** What the caller is told of an error. One that is not the caller's fault is logged. */
export function describeFailure({ logger }: Payload, path: string | undefined, error: unknown) {
  const { status, ...answer } = answerFor(error)
  if (status >= 500) logger.error({ err: error, path }, 'Request failed')
  const retryAfter = (error as Partial<Refusal>).details?.retryAfterSeconds
  return { status, headers: retryAfter ? { 'Retry-After': String(retryAfter) } : undefined, answer }
}

function errorResponse(req: PayloadRequest, error: unknown): Response {
  const { answer, ...init } = describeFailure(req.payload, req.pathname, error)
  return isPlainFormPost(req) ? plainFormError(answer.message, init) : Response.json(answer, init)
}

/**
 * Every custom endpoint goes through here. It checks the role, the rate limit, and the body's size
 * and schema, and returns errors as JSON.
 */
export const endpoint = <Body = undefined>({
  method,
  path,
  allow,
  limit,
  body,
  handle,
}: Definition<Body>): Endpoint => ({
  method,
  path,
  handler: async (req) => {
    let response: Response
    try {
      authorise(req, allow)
      if (limit) await enforceLimitByAddress(req, limit)
      const answer = await handle(req, (body && parseInput(body, await readBody(req))) as Body)
      response =
        answer instanceof Response ? answer : jsonResponse(Buffer.from(JSON.stringify(answer)))
    } catch (error) {
      response = errorResponse(req, error)
    }
    response.headers.set('Cache-Control', 'no-store')
    return response
  },
})

/** The endpoint for an admin button that acts on one record. It returns `message` on success. */
export const recordAction = (
  name: string,
  act: (req: PayloadRequest, id: unknown) => Promise<unknown>,
  message: string,
) =>
  endpoint({
    method: 'post',
    path: `/:id/${name}`,
    allow: 'staff',
    handle: async (req) => {
      await act(req, req.routeParams?.id)
      return { success: true, message }
    },
  })
