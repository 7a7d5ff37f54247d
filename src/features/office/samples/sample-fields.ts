// Which fields of a global still hold what the seed put there.
import { isDeepStrictEqual } from 'node:util'
import type { FlattenedField } from 'payload'
import { toWords } from 'payload/shared'
import { recordOf, rowsOf, type Data } from '@/features/platform/saves/compare'

/** The admin's form adds or rewrites these in rows and rich text, whether or not anyone typed. */
const BOOKKEEPING = new Set(
  'id _id blockName version direction indent mode style detail textFormat textStyle'.split(' '),
)

/** What a value says. Every way of being empty gives undefined. */
function meaningOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.length ? value.map(meaningOf) : undefined
  if (!value || typeof value !== 'object') return value || undefined
  const entries = Object.entries(value)
    .map(([key, inner]) => [key, BOOKKEEPING.has(key) ? undefined : meaningOf(inner)])
    .filter(([, inner]) => inner !== undefined)
  return entries.length ? Object.fromEntries(entries) : undefined
}

const same = (a: unknown, b: unknown) => isDeepStrictEqual(meaningOf(a), meaningOf(b))
const has = (rows: unknown, row: Data) => rowsOf(rows).some((each) => same(each, row))

export type SampleField = {
  path: string
  label: string
  type: FlattenedField['type']
  value: unknown
  /** What it is set to, if not its default. */
  becomes?: unknown
  /** In a list, the ids of the rows that are samples. The other rows stay. */
  rowIds?: string[]
}

function labelOf(field: FlattenedField) {
  if (field.name === 'isSample') return 'The “Sample” mark'
  const label = 'label' in field && field.label
  return typeof label === 'string' ? label : toWords(field.name)
}

/**
 * `copies` are the published global and its draft, if it has one, as JSON. A field is a sample only
 * while every copy has the sample's value, and that is not the field's default anyway.
 */
export function sampleFields(
  fields: FlattenedField[],
  sample: Data,
  copies: Data[],
): SampleField[] {
  const isUnedited = (name: string) => copies.every((copy) => same(copy[name], sample[name]))
  return fields.flatMap((field): SampleField[] => {
    const { name, type } = field
    const label = labelOf(field)
    const value = sample[name]
    if (type === 'group' || type === 'tab') {
      const inner = copies.map((copy) => recordOf(copy[name]))
      return sampleFields(field.flattenedFields, recordOf(value), inner).map((found) => ({
        ...found,
        path: `${name}.${found.path}`,
        label: `${label} → ${found.label}`,
      }))
    }
    const becomes: unknown = field.custom?.withoutSample
    const standard = becomes ?? ('defaultValue' in field ? field.defaultValue : undefined)
    const isOurs = ['createdAt', 'updatedAt', '_status'].includes(name)
    if (isOurs || meaningOf(value) === undefined || same(value, standard)) return []
    if (type === 'array' || type === 'blocks') {
      const rows = rowsOf(copies[0]?.[name]).filter(
        (row) => has(value, row) && !has(standard, row) && copies.every((c) => has(c[name], row)),
      )
      const rowIds = rows.map(({ id }) => String(id))
      return rows.length ? [{ path: name, label, type, value: rows, rowIds }] : []
    }
    // A choice, such as what the header's button does, belongs to the words that were typed for it.
    const isChoice = type === 'select' || type === 'radio'
    const needed = isChoice ? fields.filter((each) => each.name !== 'updatedAt') : [field]
    return needed.every((each) => isUnedited(each.name))
      ? [{ path: name, label, type, value, becomes }]
      : []
  })
}

/** A copy of the global without these fields and rows. A missing field reads as its default. */
export function without(copy: Data, fields: SampleField[]): Data {
  const left = structuredClone(copy)
  for (const { path, rowIds } of fields) {
    const names = path.split('.')
    const name = names.pop() ?? ''
    const group = names.reduce((outer, each) => recordOf(outer[each]), left)
    group[name] = rowIds && rowsOf(group[name]).filter(({ id }) => !rowIds.includes(String(id)))
  }
  return left
}
