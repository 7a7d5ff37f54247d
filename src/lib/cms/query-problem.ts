const MAP_OPERATORS = ['near', 'within', 'intersects']
const TEXT_OPERATORS = ['like', 'not_like', 'contains']

/** In levels of objects and lists. The admin's filters come to about ten. */
const MAX_LEVELS = 30
export const TOO_DEEP = `The value of where is nested more than ${MAX_LEVELS} levels deep.`

/** Each part of a dotted name is a level too, since it may lead into another collection. */
export const isTooDeep = (where: unknown, level = 0): boolean =>
  level > MAX_LEVELS ||
  (typeof where === 'object' &&
    Object.entries(where ?? {}).some(([key, value]) =>
      isTooDeep(value, level + key.split(/\.|__/).length),
    ))

function whereProblem(where: unknown): string | undefined {
  if (typeof where === 'string' && where.includes('\0'))
    return 'A value in where holds a null character.'
  if (!where || typeof where !== 'object') return undefined
  for (const [key, value] of Object.entries(where)) {
    if (MAP_OPERATORS.includes(key)) return `No field can be searched with ${key}.`
    if (value === null && !key.endsWith('equals'))
      return `The condition on ${key.slice(0, 100)} is empty.`
    if (TEXT_OPERATORS.includes(key) && typeof value !== 'string')
      return `The value of ${key} must be text.`
    const problem = whereProblem(value)
    if (problem) return problem
  }
  return undefined
}

const holdsText = (value: unknown): boolean =>
  typeof value === 'string'
    ? !['true', 'false'].includes(value)
    : Object.values(value ?? {}).some(holdsText)

/** What is wrong with a query to one of Payload's own routes, which pass these mistakes on to the database. */
export function queryProblem({
  where,
  data,
  sort,
  select,
  populate,
}: Record<string, unknown> = {}) {
  const fields = [sort ?? []]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? each.split(',') : ''))
  if (fields.some((field) => !/^-?\w+(\.\w+)*$/.test(field)))
    return 'The value of sort must name fields.'
  if (holdsText([select, populate]))
    return 'Each field in select or populate must be true or false.'
  try {
    if (typeof data === 'string') JSON.parse(data)
    const conditions: unknown = typeof where === 'string' ? JSON.parse(where) : where
    return isTooDeep(conditions) ? TOO_DEEP : whereProblem(conditions)
  } catch {
    return 'Given as text, where and data must be JSON.'
  }
}
