// The filter and update types of Mongoose and of the driver accept any field name, and Mongoose's
// accept any value. These do not. Add an operator or a method here when you first need it.
import type { mongo } from 'mongoose'
import type { Castable } from './stored'

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : Value

type Inside<Name extends string, Value> = Value extends Date | mongo.ObjectId
  ? never
  : Value extends object
    ? { [Key in keyof Value & string]-?: [`${Name}.${Key}`, Value[Key]] }[keyof Value & string]
    : never

type Entries<Name extends string, Value> = unknown[] extends Value
  ? [Name | `${Name}.${string}`, unknown] // A JSON field
  : [Name, Value] | Inside<Name, ItemOf<Value>>

type AllEntries<Doc> = {
  [Name in keyof Doc & string]-?: Entries<Name, Doc[Name]>
}[keyof Doc & string]

/** Every field, and every field one level inside a group or a list, as in `origin.source`. */
type Paths<Doc> = {
  [
    Entry in AllEntries<Doc> as Entry extends [infer Path extends string, unknown] ? Path : never
  ]: Entry extends [string, infer Value] ? Value : never
}

type Match<Value> = Value | ItemOf<Value> | null | (string extends ItemOf<Value> ? RegExp : never)

type Operators<Value> = {
  [Name in '$eq' | '$ne' | '$gt' | '$gte' | '$lt' | '$lte']?: Match<Value>
} & {
  $in?: readonly Match<Value>[]
  $nin?: readonly Match<Value>[]
  $not?: Operators<Value> | RegExp
  $exists?: boolean
  $type?: string
  $regex?: string | RegExp
  $options?: string
  $elemMatch?: object
}

export type FilterOf<Doc> = {
  [Path in keyof Paths<Doc>]?: Match<Paths<Doc>[Path]> | Operators<Paths<Doc>[Path]>
} & {
  $and?: FilterOf<Doc>[]
  $or?: FilterOf<Doc>[]
  $nor?: FilterOf<Doc>[]
  $expr?: object
}

type Each<Doc, Value> = { [Path in keyof Paths<Doc>]?: Value }
type Added<Doc> = {
  [Path in keyof Paths<Doc>]?:
    ItemOf<Paths<Doc>[Path]> | { $each: Paths<Doc>[Path]; $slice?: number }
}
export type ValuesOf<Doc> = Partial<Paths<Doc>>

export type UpdateOf<Doc> = {
  $set?: ValuesOf<Doc>
  $setOnInsert?: ValuesOf<Doc>
  $max?: ValuesOf<Doc>
  $min?: ValuesOf<Doc>
  $unset?: Each<Doc, unknown>
  $inc?: Each<Doc, number>
  $addToSet?: Added<Doc>
  $push?: Added<Doc>
  $pull?: {
    [Path in keyof Paths<Doc>]?:
      FilterOf<Doc>[Path] | FilterOf<ItemOf<NonNullable<Paths<Doc>[Path]>>>
  }
}

/** Its stages are expressions, which these types do not check. */
type Pipeline = object[]
export type Sort<Doc> = Each<Doc, 1 | -1>
type Projection<Doc> = Each<Doc, number>
type Distinct<Doc, Path> = NonNullable<ItemOf<Paths<Doc>[Path & keyof Paths<Doc>]>>[]
type FindOptions<Doc> = Omit<mongo.FindOptions, 'sort' | 'projection'> & {
  sort?: Sort<Doc>
  projection?: Projection<Doc>
}

/** The driver's collection: it converts nothing, and sets neither defaults nor `updatedAt`. */
export type TypedCollection<Doc> = Pick<mongo.Collection, 'aggregate'> & {
  name: string
  find<Found = Doc>(filter: FilterOf<Doc>, options?: FindOptions<Doc>): mongo.FindCursor<Found>
  findOne<Found = Doc>(filter: FilterOf<Doc>, options?: FindOptions<Doc>): Promise<Found | null>
  countDocuments(filter?: FilterOf<Doc>, options?: mongo.CountDocumentsOptions): Promise<number>
  distinct<Path extends keyof Paths<Doc>>(
    path: Path,
    filter?: FilterOf<Doc>,
    options?: mongo.DistinctOptions,
  ): Promise<Distinct<Doc, Path>>
  insertMany(records: object[], options?: mongo.BulkWriteOptions): Promise<mongo.InsertManyResult>
  bulkWrite: mongo.Collection['bulkWrite']
} & Changes<FilterOf<Doc>, UpdateOf<Doc>, mongo.UpdateOptions>

type Changes<Filter, Update, Options> = {
  updateOne(
    filter: Filter,
    update: Update | Pipeline,
    options?: Options,
  ): Promise<mongo.UpdateResult>
  updateMany(
    filter: Filter,
    update: Update | Pipeline,
    options?: Options,
  ): Promise<mongo.UpdateResult>
  deleteOne(filter: Filter, options?: Options): Promise<mongo.DeleteResult>
  deleteMany(filter: Filter, options?: Options): Promise<mongo.DeleteResult>
}

/** The query runs only when `lean` is called, which returns plain records. */
type Query<Doc, Result> = {
  sort(order: Sort<Doc>): Query<Doc, Result>
  limit(most: number): Query<Doc, Result>
  lean(): Promise<Result>
}

type InSession = { session?: mongo.ClientSession }
type WriteOptions = InSession & { upsert?: boolean; timestamps?: boolean; strict?: boolean }

/** Mongoose also takes plain values, as short for `$set`. */
export type ModelUpdate<Doc> = UpdateOf<Castable<Doc>> & ValuesOf<Castable<Doc>>

export type TypedModel<Doc, Filter = FilterOf<Castable<Doc>>> = {
  collection: TypedCollection<Doc>
  find(filter: Filter, fields?: Projection<Doc> | null, options?: InSession): Query<Doc, Doc[]>
  findOne(
    filter: Filter,
    fields?: Projection<Doc> | null,
    options?: InSession,
  ): Query<Doc, Doc | null>
  exists(filter: Filter): Promise<{ _id: mongo.ObjectId } | null>
  countDocuments(filter?: Filter, options?: InSession): Promise<number>
  distinct<Path extends keyof Paths<Doc>>(
    path: Path,
    filter?: Filter,
    options?: InSession,
  ): Promise<Distinct<Doc, Path>>
  /** Fills in defaults and times. */
  insertOne(record: Partial<Castable<Doc>>, options?: InSession): Promise<unknown>
  insertMany(records: Partial<Castable<Doc>>[], options?: InSession): Promise<unknown>
  findOneAndUpdate(
    filter: Filter,
    update: ModelUpdate<Doc>,
    options?: WriteOptions & { new?: boolean; sort?: Sort<Doc> },
  ): Query<Doc, Doc | null>
} & Changes<Filter, ModelUpdate<Doc>, WriteOptions>
