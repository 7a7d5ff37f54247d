import type { mongo } from 'mongoose'
import type { CollectionSlug, Payload, PayloadRequest } from 'payload'
import { sessionOf } from '../db/transaction'
import type { DeclaredField } from './declared-fields'

// The raw writes of erasure and retention. They run no hooks, and a filter's ids must be ObjectIds.

/** Replaces the value of a required text field. */
export const ERASED = 'Erased'

function rawCollection(payload: Payload, slug: CollectionSlug) {
  const model = payload.db.collections[slug]
  if (!model) throw new Error(`There is no collection “${slug}”.`)
  return model.collection
}

const isRequiredText = ({ field }: DeclaredField) =>
  (field.type === 'text' || field.type === 'textarea') && field.required

/** MongoDB refuses an update that names both a group and something inside it. */
const outermost = (fields: DeclaredField[]) =>
  fields.filter(({ path }) => !fields.some((other) => path.startsWith(`${other.path}.`)))

/**
 * Each value at a path, with row indexes added: `travellers.diet` becomes `travellers.0.diet`. A path
 * that has an index means that row alone.
 */
export function valuesAt(record: mongo.Document, path: string): [path: string, value: unknown][] {
  const [name = '', ...rest] = path.split('.')
  const value = record[name]
  if (!rest.length) return value === undefined ? [] : [[name, value]]
  const isOneRow = /^\d+$/.test(rest[0] ?? '')
  const parts =
    Array.isArray(value) && !isOneRow
      ? value.map((row, index) => ({ prefix: `${name}.${index}`, part: row }))
      : [{ prefix: name, part: value }]
  return parts.flatMap(({ prefix, part }) =>
    valuesAt(part ?? {}, rest.join('.')).map(([inner, found]): [string, unknown] => [
      `${prefix}.${inner}`,
      found,
    ]),
  )
}

/** Matches the records in which any of the fields has yet to be erased. There must be at least one field. */
export const holdingAnyOf = (fields: DeclaredField[]) => ({
  $or: outermost(fields).map((each) => ({
    [each.path]: isRequiredText(each)
      ? { $type: 'string', $not: { $eq: ERASED } }
      : { $exists: true },
  })),
})

type Erasure = { where: object; fields: DeclaredField[]; alsoSet?: object }

/** Removes the fields from the matching records, and leaves the rest of each. */
export async function eraseFields(
  req: PayloadRequest,
  slug: CollectionSlug,
  { where, fields, alsoSet }: Erasure,
) {
  if (!fields.length) return
  const options = { session: await sessionOf(req) }
  const records = rawCollection(req.payload, slug)
  for await (const record of records.find(where, options)) {
    const $set: mongo.Document = { ...alsoSet }
    const $unset: Record<string, 1> = {}
    for (const each of outermost(fields))
      for (const [path] of valuesAt(record, each.path))
        if (isRequiredText(each)) $set[path] = ERASED
        else $unset[path] = 1
    await records.updateOne({ _id: record._id }, { $set, $unset }, options)
  }
}

export async function deleteRecords(req: PayloadRequest, slug: CollectionSlug, where: object) {
  await rawCollection(req.payload, slug).deleteMany(where, { session: await sessionOf(req) })
}
