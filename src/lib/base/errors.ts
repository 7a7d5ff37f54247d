import { APIError, ValidationError } from 'payload'

export type FieldErrors = Record<string, string>

/** A request that we decline, with a message for the person who sent it. */
export class Refusal extends APIError {
  constructor(
    status: number,
    message: string,
    readonly details: { fields?: FieldErrors; retryAfterSeconds?: number } & Record<
      string,
      unknown
    > = {},
  ) {
    super(message, status, undefined, true)
    this.name = 'APIError'
  }
}

export const fieldRefusal = (field: string, message: string, status = 400) =>
  new Refusal(status, message, { fields: { [field]: message } })

/** For a link whose token cannot be unsealed. */
export const brokenLink = () =>
  new Refusal(400, 'This link is not complete. Copy all of it from the mail.')

/** An error for a hook to throw. The admin shows its message beside the field. */
export function invalidField(path: string, message: string): ValidationError {
  const error = new ValidationError({ errors: [{ path, message }] })
  error.message = message
  return error
}

export const OUTAGE_MESSAGE = 'We cannot reach our database. Please try again in a minute.'

const LOST_CONNECTION =
  /^Mongo(ose)?(ServerSelection|Network|NetworkTimeout|NotConnected|TopologyClosed|ServerClosed|PoolCleared|PoolClosed|WriteConcern)Error$|^PoolCleared/

/** MongoDB's codes for a member that is unreachable, stopping or no longer the primary. */
const NO_PRIMARY = new Set([6, 7, 89, 91, 189, 262, 9001, 10107, 11600, 11602, 13435, 13436])

/** When the driver writes to a socket that has just closed, it passes Node's own error on. */
const SOCKET_CODE = /^(EPIPE|ECONNRESET|ERR_STREAM_\w+|ERR_SOCKET_\w+)$/
const IN_DRIVER = /node_modules\/mongodb\/lib\/cmap\//

const NO_SUCH_TRANSACTION = 251
export const WRITE_CONFLICT = 112

export function isOutage(error: unknown) {
  if (!(error instanceof Error)) return false
  const { name, message, stack = '', code = 0, errorLabels } = error as DatabaseError
  return (
    LOST_CONNECTION.test(name) ||
    (name.startsWith('Mongo') && (NO_PRIMARY.has(code) || code === NO_SUCH_TRANSACTION)) ||
    (SOCKET_CODE.test(String(code)) && IN_DRIVER.test(stack)) ||
    Boolean(errorLabels?.includes('UnknownTransactionCommitResult')) ||
    /cannot connect to MongoDB|buffering timed out/.test(message)
  )
}

type DatabaseError = Error & {
  path?: string
  errors?: Record<string, unknown>
  code?: number
  errorLabels?: string[]
}

export function wrongTypes(paths: string[]) {
  const fields = Object.fromEntries(
    paths.map((field) => [field, `The value of ${field} has the wrong type.`]),
  )
  return { message: Object.values(fields).join(' '), fields }
}

/**
 * Describes a database error that was caused by bad input. Values of the wrong type pass Payload's
 * validation, and only the database notices them.
 */
function inputErrorIn({ name, message, path, errors, code }: DatabaseError) {
  const BAD_FIELD_NAME = 16410
  if (code === BAD_FIELD_NAME) return { message: 'The request names a field that cannot exist.' }
  if (code && /sort with keys that are parallel arrays/.test(message))
    return { message: 'The value of sort may name only one field that is a list.' }
  const paths =
    name === 'CastError'
      ? [String(path)]
      : name === 'ValidationError' && errors
        ? Object.keys(errors)
        : []
  return paths.length ? wrongTypes(paths) : undefined
}

export type ErrorAnswer = { status: number; message: string; fields?: FieldErrors }

/**
 * Turns any error into a status and a message that is safe to show. It checks properties instead of
 * using `instanceof`, because each server bundle has its own copy of `Refusal`.
 */
export function answerFor(error: unknown): ErrorAnswer {
  if (isOutage(error)) return { status: 503, message: OUTAGE_MESSAGE }
  if ((error as { code?: number }).code === WRITE_CONFLICT) {
    return {
      status: 409,
      message: 'Something else changed this at the same moment. Please try again.',
    }
  }
  const inputError = error instanceof Error && inputErrorIn(error)
  if (inputError) return { status: 400, ...inputError }
  const { status = 500, message = '', details, data } = error as Partial<Refusal>
  if (status >= 500 && !details) {
    return { status: 500, message: 'Something went wrong on our side. Please try again.' }
  }
  const invalid = (data as Partial<ValidationError['data']> | null | undefined)?.errors
  const fields =
    details?.fields ??
    (invalid && Object.fromEntries(invalid.map(({ path, message }) => [path, message])))
  return { ...details, status, message, fields }
}
