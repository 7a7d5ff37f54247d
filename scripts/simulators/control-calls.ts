import { ok, parseJson, refusal, type Request } from './http'

/**
 * This header is not a secret. It keeps web pages out, because they cannot send it to another
 * origin without CORS permission.
 */
export const CONTROL_HEADER = 'x-simulator-control'

export const isControlCall = ({ url }: Request) => url.pathname.startsWith('/control/')

/** Answers `POST /control/name`, whose body is the list of arguments. */
export async function callControl(controls: Record<string, unknown>, request: Request) {
  if (!request.headers[CONTROL_HEADER]) throw refusal(403, `Send ${CONTROL_HEADER}.`)
  const name = request.url.pathname.slice('/control/'.length)
  if (!Object.hasOwn(controls, name)) throw refusal(404, `There is no control ${name}.`)
  const args = parseJson(request.text)
  if (!Array.isArray(args)) throw refusal(400, 'The body must be a list of arguments.')
  const act = controls[name] as (...args: unknown[]) => unknown
  // JSON turns an argument that was left undefined into null.
  return ok({ result: await act(...args.map((arg) => arg ?? undefined)) })
}
