import { z } from 'zod'
import { ok, Refusal, type Request } from '../../http'
import type { Fields } from '../state'
import { checked, pageOf, type World } from '../world'

export const TOKEN = 'simulated-meta-token'
export const ACCOUNT = 'act_1000000001'
export const PAGE_ID = '2000000002'
export const PIXEL_ID = '3000000003'

export const graphError = (code: number, message: string, more: Fields = {}, status = 400) =>
  new Refusal(status, { error: { message, type: 'OAuthException', code, ...more } })

export const invalid = (error_user_msg: string) =>
  graphError(100, 'Invalid parameter', { error_user_msg })

export const missing = (id: string) =>
  graphError(100, `Unsupported request. Object with ID '${id}' does not exist.`, {
    error_subcode: 33,
  })

/** A form field that holds JSON. */
export const json = <T>(shape: z.ZodType<T>) =>
  z.preprocess((text) => {
    try {
      return JSON.parse(String(text)) as unknown
    } catch {
      return text
    }
  }, shape)

export const form = <T>({ text }: Request, shape: z.ZodType<T>) =>
  checked(shape, Object.fromEntries(new URLSearchParams(text)), invalid)

/** Meta gives only the fields that were asked for. */
export function pick({ url }: Request, object: Fields) {
  const names = (url.searchParams.get('fields') ?? 'id').split(',')
  const unknown = names.find((name) => !(name in object))
  if (unknown) throw graphError(100, `Tried accessing nonexisting field (${unknown})`)
  return Object.fromEntries(names.map((name) => [name, object[name]]))
}

export function paged(world: World, request: Request, all: Fields[]) {
  const { pathname, searchParams } = request.url
  const { rows, next } = pageOf(
    world,
    all,
    searchParams.get('after'),
    Number(searchParams.get('limit') ?? 25),
  )
  const query = new URLSearchParams({ ...Object.fromEntries(searchParams), after: next ?? '' })
  const origin = world.behaviour.pagingOrigin ?? `http://${request.headers.host}`
  return ok({
    data: rows.map((row) => pick(request, row)),
    paging: { next: next && `${origin}${pathname}?${query}` },
  })
}
