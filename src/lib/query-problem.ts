const MAP_OPERATORS = ['near', 'within', 'intersects']
const TEXT_OPERATORS = ['like', 'not_like', 'contains']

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

/** What is wrong with a query to one of Payload's own routes, which pass these mistakes on to the database. */
export function queryProblem({ where, data, sort }: Record<string, unknown> = {}) {
  const fields = [sort ?? []]
    .flat()
    .flatMap((each) => (typeof each === 'string' ? each.split(',') : ''))
  if (fields.some((field) => !/^-?\w+(\.\w+)*$/.test(field)))
    return 'The value of sort must name fields.'
  try {
    if (typeof data === 'string') JSON.parse(data)
    return whereProblem(typeof where === 'string' ? JSON.parse(where) : where)
  } catch {
    return 'Given as text, where and data must be JSON.'
  }
}
