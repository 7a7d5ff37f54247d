import type { CollectionAfterErrorHook, CollectionAfterOperationHook } from 'payload'
import { answerOnPayloadRoute } from '@/lib/cms/payload-errors'
import { staffWords } from './staff-words'

const answers: Record<string, string> = {
  'general:successfullyCreated': staffWords.added,
  'general:updatedSuccessfully': staffWords.updated,
  'general:deletedSuccessfully': staffWords.deleted,
  'error:unableToDeleteCount': staffWords.failures.DELETE,
}

/** Payload's routes take their message from the request's translator, once the work is done. */
export const wordSuccess: CollectionAfterOperationHook = ({ req, result }) => {
  if (req.routeParams?.collection === 'subscribers')
    req.t = (key, values) => answers[key] ?? req.i18n.t(key, values)
  return result
}

/** Says what failed, and then why. */
export const wordFailure: CollectionAfterErrorHook = ({ error, req, result }) => {
  const failure = staffWords.failures[req.method as keyof typeof staffWords.failures]
  if (!failure) return
  const { message: cause, fields } = answerOnPayloadRoute(error, req)
  const message = `${failure}. ${fields ? Object.values(fields).join(' ') : cause}`
  const response = { message, errors: [{ ...result?.errors[0], message }] }
  return { response }
}
