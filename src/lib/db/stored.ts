import type { mongo } from 'mongoose'
import type { CollectionSlug, DataFromCollectionSlug } from 'payload'

/**
 * The generated types call a date a string, so date fields are known by their names.
 * A test checks that all date fields, and no others, have such a name.
 */
type DateName = 'at' | `${string}At` | `${string}Until` | `${string}Expiration`

/** What the generated types put beside a relation's id: the record that it points to. */
type Related = { id: string; createdAt: string; updatedAt: string }

type Empty<Value> = Extract<Value, null | undefined>

type StoredValue<Value> = unknown[] extends Value
  ? Value // A JSON field
  : [Extract<Value, Related>] extends [never]
    ? StoredPart<Value>
    : mongo.ObjectId | Empty<Value>

type StoredPart<Value> = Value extends (infer Item)[]
  ? StoredValue<Item>[]
  : Value extends { root: unknown } // Rich text
    ? Value
    : Value extends object
      ? StoredFields<Value>
      : Value

type StoredFields<Fields> = {
  [Name in keyof Fields]: Name extends DateName
    ? Date | Empty<Fields[Name]>
    : StoredValue<Fields[Name]>
}

/** A record as MongoDB holds it. Given several slugs, it has the fields that they share. */
export type Stored<Slug extends CollectionSlug> = StoredFields<
  Omit<DataFromCollectionSlug<Slug>, 'id'>
> & { _id: mongo.ObjectId }

/** Mongoose turns a string into an id or a date where the field is one. The driver does not. */
export type Castable<Value> = Value extends mongo.ObjectId | Date
  ? Value | string
  : Value extends object
    ? { [Name in keyof Value]: Castable<Value[Name]> }
    : Value
