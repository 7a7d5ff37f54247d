import { APIError, ValidationError, type AfterErrorHook } from 'payload'

export type FieldErrors = Record<string, string>

/** A request that we decline, with a message for the person who sent it. */
export class Refusal extends APIError {
  constructor(
    status: number,
    message: string,
    readonly details: { fields?: FieldErrors; retryAfterSeconds?: number } = {},
  ) {
    super(message, status, undefined, true)
    this.name = 'APIError'
  }
}

/** Refuses a record from a hook, in the shape that puts the message beside the admin's field. */
export function invalidField(path: string, message: string): ValidationError {
  const error = new ValidationError({ errors: [{ path, message }] })
  error.message = message
  return error
}

const isOutage = (error: Error) =>
  /^Mongo(ose)?(ServerSelection|Network|NetworkTimeout|NotConnected|TopologyClosed|PoolCleared)Error$|^PoolCleared/.test(
    error.name,
  ) || /cannot connect to MongoDB|buffering timed out/.test(error.message)

export type ErrorAnswer = { status: number; message: string; fields?: FieldErrors }

/**
 * The one place where an error becomes a status and a message that is safe to show.
 * It goes by shape, because each server bundle has its own copy of `Refusal`.
 */
export function answerFor(error: unknown): ErrorAnswer {
  if (error instanceof Error && isOutage(error)) {
    return { status: 503, message: 'We cannot reach our database. Please try again in a minute.' }
  }
  const { status = 500, message = '', details, data } = error as Partial<Refusal>
  if (status >= 500 && !details) {
    return { status: 500, message: 'Something went wrong on our side. Please try again.' }
  }
  const invalid = (data as Partial<ValidationError['data']> | null | undefined)?.errors
  const fields =
    details?.fields ??
    (invalid && Object.fromEntries(invalid.map(({ path, message }) => [path, message])))
  return { status, message, fields }
}

/** Adds `message` and `fields` to the errors of Payload's own routes, which the admin reads as `errors`. */
export const addErrorMessage: AfterErrorHook = ({ error, result }) => {
  const { status, ...answer } = answerFor(error)
  return { status, response: { errors: [], ...result, ...answer } }
}
