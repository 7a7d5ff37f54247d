import { Refusal } from '@/lib/base/errors'
import { isTooDeep } from '@/lib/cms/query-problem'

const PAGE_SIZE = 100
const DEFAULT_PAGE_SIZE = 10
const LAST_PAGE = 10_000
const MAX_CONDITIONS = 20
const MAX_VALUES = 200
const MAX_SEARCH_LENGTH = 200
const MAX_SORT_FIELDS = 3
const MAX_SORT_LENGTH = 200
const MAX_SELECTED = 200

/** These operators turn each word into a regular expression, which cannot use an index. */
const SEARCHES = ['like', 'not_like', 'contains']

/** The arguments of one of Payload's reads, as they come from a request. */
export type Query = Partial<Record<string, unknown>>

type Condition = [operator: string, value: unknown]

const entriesOf = (value: unknown) => (typeof value === 'object' ? Object.entries(value ?? {}) : [])

/**
 * Payload also processes a part that is empty or has no operator, so it counts as one condition.
 */
const orOne = (conditions: Condition[], part: unknown): Condition[] =>
  conditions.length ? conditions : [['', part]]

/**
 * A condition on a related record runs one query for each relationship, and counts that many times.
 */
const conditionsIn = (where: unknown): Condition[] =>
  orOne(
    entriesOf(where).flatMap(([key, value]) =>
      /^(and|or)$/i.test(key) && Array.isArray(value)
        ? orOne(value.flatMap(conditionsIn), value)
        : key.split(/\.|__/).flatMap(() => orOne(entriesOf(value), value)),
    ),
    where,
  )

/** Payload would read each letter of such a string as an operator. */
const isBareText = ([operator, value]: Condition) =>
  !operator && typeof value === 'string' && value !== ''

const valuesIn = (value: unknown): number =>
  typeof value === 'string'
    ? value.split(',').length
    : Math.max(1, sum(entriesOf(value).map(([, each]) => valuesIn(each))))

/** Payload walks the selection for every record, and reads each letter of a string as a field. */
const fieldsIn = (selection: unknown): number =>
  typeof selection === 'string'
    ? selection.length
    : sum(entriesOf(selection).map(([, each]) => Math.max(1, fieldsIn(each))))

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

const isLongSearch = ([operator, value]: Condition) =>
  SEARCHES.includes(operator) && JSON.stringify(value ?? '').length > MAX_SEARCH_LENGTH + 2

function problemWith({ where, page = 1, sort = [], select, populate, joins, data }: Query) {
  const conditions = conditionsIn(where)
  if (conditions.length > MAX_CONDITIONS) return `where may have ${MAX_CONDITIONS} conditions`
  if (conditions.some(isBareText)) return 'each condition needs an operator, such as equals'
  if (conditions.some(([, value]) => valuesIn(value) > MAX_VALUES))
    return `a condition may list ${MAX_VALUES} values`
  if (conditions.some(isLongSearch)) return `a search may have ${MAX_SEARCH_LENGTH} characters`
  if (valuesIn(sort) > MAX_SORT_FIELDS) return `sort may name ${MAX_SORT_FIELDS} fields`
  if (JSON.stringify(sort).length > MAX_SORT_LENGTH) return 'sort may not be this long'
  const selection = [select, populate, joins]
  if (isTooDeep(selection) || sum(selection.map(fieldsIn)) > MAX_SELECTED)
    return `select and populate may name ${MAX_SELECTED} fields`
  if (Math.abs(Number(page)) > LAST_PAGE) return `page may be ${LAST_PAGE}`
  // With `data`, Payload would populate the relationships of a record that the caller made up.
  return data === undefined ? undefined : 'data may not be given'
}

function pageSize({ limit, pagination }: Query) {
  if (typeof limit !== 'number') return pagination === false ? PAGE_SIZE : DEFAULT_PAGE_SIZE
  return limit >= 1 ? Math.min(Math.floor(limit), PAGE_SIZE) : PAGE_SIZE
}

/** Limits the cost of an anonymous read. A request for all records gets the largest page. */
export function boundedQuery<T extends Query>(query: T) {
  const problem = problemWith(query)
  if (problem) throw new Refusal(400, `Without a sign-in, ${problem}.`)
  return { ...query, limit: pageSize(query), pagination: true }
}
