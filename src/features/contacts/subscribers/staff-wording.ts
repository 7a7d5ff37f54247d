import type { CollectionAfterErrorHook, CollectionAfterOperationHook } from 'payload'
import { answerOnPayloadRoute } from '@/lib/cms/payload-errors'
import { staffWords } from './staff-words'

const answers: Record<string, string> = {
  'general:successfullyCreated': staffWords.added,
  'general:updatedSuccessfully': staffWords.updated,
  'general:deletedSuccessfully': staffWords.deleted,
  'error:unableToDeleteCount': staffWords.failures.DELETE,
}

/**
 * Payload's routes get their success message from `req.t` after the operation, so this overrides
 * `req.t`.
 */
export const rewordSuccessMessage: CollectionAfterOperationHook = ({ req, result }) => {
  if (req.routeParams?.collection === 'subscribers')
    req.t = (key, values) => answers[key] ?? req.i18n.t(key, values)
  return result
}

/** Puts the action that failed in front of the error's own message. */
export const rewordErrorMessage: CollectionAfterErrorHook = ({ error, req, result }) => {
  const failure = staffWords.failures[req.method as keyof typeof staffWords.failures]
  if (!failure) return
  const { message: cause, fields } = answerOnPayloadRoute(error, req)
  const message = `${failure}. ${fields ? Object.values(fields).join(' ') : cause}`
  const response = { message, errors: [{ ...result?.errors[0], message }] }
  return { response }
}
