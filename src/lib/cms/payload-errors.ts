import type { AfterErrorHook, PayloadRequest } from 'payload'
import { answerFor, type ErrorAnswer } from '../base/errors'
import { firstStepOf } from './access'
import { queryProblem } from './query-problem'
import { isMultipart } from './request-body'

/** Payload registers its version routes even where versions are off, and they throw there. */
function asksForMissingVersions({ payload, pathname, routeParams }: PayloadRequest) {
  const slug = routeParams?.collection ?? routeParams?.global
  const { collections, globals } = payload.config
  const entity = [...collections, ...globals].find((each) => each.slug === slug)
  return entity && !entity.versions && pathname?.includes(`/${entity.slug}/versions`)
}

export function answerOnPayloadRoute(error: unknown, req: PayloadRequest): ErrorAnswer {
  const found = answerFor(error)
  if (found.status === 403) return { ...found, message: firstStepOf(req.user) ?? found.message }
  if (found.status !== 500) return found
  if (asksForMissingVersions(req)) return { status: 404, message: 'No versions of this are kept.' }
  const problem = queryProblem(req.query)
  return problem ? { status: 400, message: problem } : found
}

const isFromAdminForm = (req: PayloadRequest) => req.headers.has('referer') && isMultipart(req)

/** Adds `message` and `fields` to the errors of Payload's own routes, which the admin reads as `errors`. */
export const addErrorMessage: AfterErrorHook = ({ error, result, req }) => {
  const { status, ...answer } = answerOnPayloadRoute(error, req)
  // Payload's own logging of `APIError` is off, because most are refusals that quote user input.
  if (error.name === 'APIError' && status >= 500)
    req.payload.logger.error({ err: error, path: req.pathname }, 'Request failed')
  const response = { errors: [], ...answer, ...result }
  // The form marks its invalid fields only if the answer has no `message`.
  const marksFields = isFromAdminForm(req) && result?.errors[0]?.data
  return { status, response: marksFields ? { errors: response.errors } : response }
}
