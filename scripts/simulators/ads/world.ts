import { z } from 'zod'
import type { Reply, Request } from '../http'
import type { List, State, Verdict } from './state'

export type Fault = {
  /**
   * `fail` is an outage and `refuse` is a bad request. `drop` carries out the request, then closes
   * the connection without a response.
   */
  effect: 'throttle' | 'fail' | 'refuse' | 'drop'
  /**
   * A regular expression for the method and path, such as `POST .*adsets`. By default every request
   * matches.
   */
  match?: string
  /** The fault starts at this matching request, counting from 1. */
  nth?: number
  /** How many matching requests it affects. The default is 1. */
  times?: number
}

export type Behaviour = {
  faults: (Fault & { seen: number })[]
  /** `hold` keeps uploads processing; `partial` refuses the first member of each batch. */
  uploads: 'succeed' | 'hold' | 'partial' | 'fail'
  pageSize?: number
  /** Meta refuses a removal that would leave fewer people than this on a list. */
  smallestList?: number
  /** Where Meta's links to a next page point. */
  pagingOrigin?: string
  /** Whether the account has accepted Meta's audience terms. */
  termsAccepted: boolean
  timeZone: string
  /** Whether Google's account has a conversion action. */
  tracksConversions: boolean
  /** The review result that each new or changed ad gets. */
  review: Verdict
  metaToken: 'valid' | 'expired' | 'revoked'
}

export const defaultBehaviour = (): Behaviour => ({
  faults: [],
  uploads: 'succeed',
  termsAccepted: true,
  timeZone: 'Europe/Rome',
  tracksConversions: true,
  review: { verdict: 'approved' },
  metaToken: 'valid',
})

export type World = {
  state: State
  behaviour: Behaviour
  /** Maps each of Google's access tokens to its refresh token. */
  accessTokens: Map<string, string>
  /** `decoded` is the URL and the body without percent-encoding, so that tests can search them. */
  requests: { line: string; body: string; decoded: string }[]
}

/** The parts of a simulator that differ between ad networks. */
export type Dialect = {
  /** The variables that point the site at this simulator. */
  settings(url: string): Record<string, string>
  answer(request: Request): Reply
  faultReplies: Record<Exclude<Fault['effect'], 'drop'>, Reply>
}

export const bearerOf = ({ headers }: Request) =>
  /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1]

export const hash = z.string().regex(/^[\da-f]{64}$/, 'must be a SHA-256 hash in hex')

/**
 * Parses the value with the schema. If it is invalid, throws the error that `refuse` makes from the
 * first issue.
 */
export function checked<T>(
  shape: z.ZodType<T>,
  value: unknown,
  refuse: (message: string) => Error,
) {
  const { data, error } = shape.safeParse(value)
  if (!error) return data
  const [issue] = error.issues
  throw refuse([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '))
}

export function pageOf<T>(
  { behaviour }: World,
  all: T[],
  cursor: string | null | undefined,
  defaultSize: number,
) {
  const start = Number(cursor ?? 0)
  const end = start + (behaviour.pageSize ?? defaultSize)
  return { rows: all.slice(start, end), next: end < all.length ? String(end) : undefined }
}

export const refusedOf = ({ behaviour }: World, rows: unknown[]) =>
  ({ succeed: 0, hold: 0, partial: 1, fail: rows.length })[behaviour.uploads]

/**
 * Applies a batch of changes, apart from the rows that `behaviour.uploads` refuses. Returns how
 * many were refused.
 */
export function changeMembers(
  world: World,
  list: List,
  rows: string[][],
  change: 'add' | 'remove',
) {
  const refused = refusedOf(world, rows)
  for (const row of rows.slice(refused)) {
    const [address = ''] = row
    if (change === 'add') list.members[address] = row
    else Reflect.deleteProperty(list.members, address)
  }
  return refused
}
