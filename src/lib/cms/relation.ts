type Relation<T> = string | T | null | undefined

export function idOf(relation: string | { id: string }): string
export function idOf(relation: Relation<{ id: string }>): string | undefined
export function idOf(relation: Relation<{ id: string }>) {
  return typeof relation === 'string' ? relation : relation?.id
}

/** The related record, unless it is gone or was not loaded. */
export const loaded = <T extends object>(relation: Relation<T>): T | undefined =>
  relation && typeof relation === 'object' ? relation : undefined

export const isId = (value: unknown): value is string =>
  typeof value === 'string' && /^[0-9a-f]{24}$/.test(value)
