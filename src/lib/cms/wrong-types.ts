import type { FlattenedField, PayloadRequest, Plugin } from 'payload'
import { Refusal, wrongTypes } from '../base/errors'
import { isId } from './relation'

type Data = Record<string, unknown>

const isObject = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isNode = (node: unknown): boolean =>
  isObject(node) &&
  typeof node.type === 'string' &&
  (node.children === undefined || (Array.isArray(node.children) && node.children.every(isNode)))

const isRelation = (value: unknown) => isId(isObject(value) ? value.id : value)

function hasRightType({ type, custom }: FlattenedField, value: unknown) {
  switch (type) {
    case 'json':
      return true
    case 'richText':
      return isObject(value)
        ? isNode(value.root)
        : custom?.takesPlainText && typeof value === 'string'
    case 'relationship':
    case 'upload':
      return value === '' || isRelation(isObject(value) && value.relationTo ? value.value : value)
    case 'checkbox':
      return typeof value === 'boolean' || ['true', 'false', ''].includes(value as string)
    case 'number':
    case 'date':
      return typeof value === 'number' || typeof value === 'string'
    default:
      return typeof value === 'string'
  }
}

const wrongPathsInRecord = (fields: FlattenedField[], data: unknown, path: string[]): string[] =>
  isObject(data)
    ? fields.flatMap((field) => wrongPathsInField(field, data[field.name], [...path, field.name]))
    : [path.join('.')]

function wrongPathsInField(field: FlattenedField, value: unknown, path: string[]): string[] {
  const here = [path.join('.')]
  if (value === undefined) return []
  if (field.type === 'group' || field.type === 'tab')
    return wrongPathsInRecord(field.flattenedFields, value, path)
  if (value === null) return []
  if (field.type === 'array' || field.type === 'blocks') {
    // The admin's form sends a list without rows as 0.
    if (!Array.isArray(value)) return value === 0 ? [] : here
    return value.flatMap((row, index) => {
      const kind = isObject(row) && row.blockType
      const shape = field.type === 'array' ? field : field.blocks.find(({ slug }) => slug === kind)
      const rowPath = [...path, String(index)]
      return shape ? wrongPathsInRecord(shape.flattenedFields, row, rowPath) : rowPath.join('.')
    })
  }
  const values = 'hasMany' in field && field.hasMany ? [value].flat() : [value]
  return values.every((each) => hasRightType(field, each)) ? [] : here
}

const PASSWORD: FlattenedField = { name: 'password', type: 'text' }

export function requireRightTypes(fields: FlattenedField[], data: unknown) {
  if (!isObject(data)) throw new Refusal(400, 'The request must be a JSON object.')
  const paths = wrongPathsInRecord(fields, data, [])
  if (!paths.length) return
  const { message, ...details } = wrongTypes(paths.slice(0, 20))
  throw new Refusal(400, message, details)
}

/** Checks only the data from a request's body. Anonymous requests are left to the access rules. */
function check(fields: FlattenedField[], { user, data }: PayloadRequest, args: object) {
  if (user && data !== undefined && 'data' in args && args.data === data)
    requireRightTypes(fields, data)
}

/** Payload hands a value of any type to hooks and validators, which then fail on it. */
export const refuseWrongTypes: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => ({
    ...collection,
    hooks: {
      ...collection.hooks,
      beforeOperation: [
        ({ collection: { flattenedFields, auth }, req, args }) =>
          check(auth ? [...flattenedFields, PASSWORD] : flattenedFields, req, args),
        ...(collection.hooks?.beforeOperation ?? []),
      ],
    },
  })),
  globals: config.globals?.map((global) => ({
    ...global,
    hooks: {
      ...global.hooks,
      beforeOperation: [
        ({ global: { flattenedFields }, req, args }) => check(flattenedFields, req, args),
        ...(global.hooks?.beforeOperation ?? []),
      ],
    },
  })),
})
