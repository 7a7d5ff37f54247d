import { isDeepStrictEqual } from 'node:util'
import type { FlattenedArrayField, FlattenedBlocksField, FlattenedField } from 'payload'
import type { Side } from './form-keys'

export type Data = Record<string, unknown>
export type ListField = FlattenedArrayField | FlattenedBlocksField

/** `base` is what the form loaded, `mine` is what it sends, and `theirs` is what is stored now. */
export type Versions<T> = Record<'base' | Side, T>

export const recordOf = (value: unknown): Data =>
  typeof value === 'object' && value !== null ? (value as Data) : {}

/** The admin's form sends a list without rows as 0. */
export const rowsOf = (value: unknown) => (Array.isArray(value) ? value.map(recordOf) : [])

export const isList = (field: FlattenedField): field is ListField =>
  field.type === 'array' || field.type === 'blocks'

export const isGroup = (field: FlattenedField) => field.type === 'group' || field.type === 'tab'

export const fieldsOfRow = (list: ListField, { blockType }: Data) =>
  list.type === 'array'
    ? list.flattenedFields
    : (list.blocks.find(({ slug }) => slug === blockType)?.flattenedFields ?? [])

export const isEmpty = (value: unknown) =>
  value == null || value === '' || value === false || (Array.isArray(value) && !value.length)

/** The form and the database represent empty values differently, even inside rich text. */
function withoutEmpties(value: unknown): unknown {
  if (isEmpty(value)) return undefined
  if (Array.isArray(value)) return value.map(withoutEmpties)
  if (typeof value !== 'object') return value
  const filled = Object.entries(recordOf(value)).filter(([, each]) => !isEmpty(each))
  return Object.fromEntries(filled.map(([key, each]) => [key, withoutEmpties(each)]))
}

export const sameRecord = (fields: FlattenedField[], one: Data, other: Data): boolean =>
  fields.every((field) => sameValue(field, one[field.name], other[field.name]))

export function sameValue(field: FlattenedField, one: unknown, other: unknown): boolean {
  if (isGroup(field)) return sameRecord(field.flattenedFields, recordOf(one), recordOf(other))
  if (!isList(field)) return isDeepStrictEqual(withoutEmpties(one), withoutEmpties(other))
  const rows = rowsOf(one)
  const others = rowsOf(other)
  return (
    rows.length === others.length &&
    rows.every((row, index) => sameRecord(fieldsOfRow(field, row), row, recordOf(others[index])))
  )
}
