import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { parseJson, refusal, type Request } from '../../http'
import { invalid } from './account'

type Field = { type: string; rule?: string; options?: Record<string, unknown> }

/** A namespace, message or enum of a protobufjs descriptor. */
type Node = {
  nested?: Record<string, Node>
  fields?: Record<string, Field>
  oneofs?: Record<string, { oneof: string[] }>
  values?: Record<string, number>
}

const text = (pattern: RegExp) => (value: unknown) =>
  typeof value === 'string' && pattern.test(value)
const whole = (value: unknown) => Number.isSafeInteger(value) || text(/^-?\d+$/)(value)

/** The protobuf types that JSON represents as a single value, each with its validator. */
const SIMPLE: Record<string, (value: unknown) => boolean> = {
  string: text(/^/),
  bytes: text(/^[\w+/=-]*$/),
  bool: (value) => typeof value === 'boolean',
  double: Number.isFinite,
  float: Number.isFinite,
  int32: whole,
  int64: whole,
  'google.protobuf.Timestamp': text(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/),
  'google.protobuf.Duration': text(/^\d+(\.\d+)?s$/),
  'google.protobuf.FieldMask': text(/^[a-zA-Z\d.,]*$/),
}

export const camelCase = (name: string) =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())

/** A type's name is looked up from the innermost scope outwards. */
function resolve(root: Node, scope: string[], type: string) {
  for (let depth = scope.length; depth >= 0; depth--) {
    const name = [...scope.slice(0, depth), ...type.split('.').filter(Boolean)]
    const node = name.reduce<Node | undefined>((parent, part) => parent?.nested?.[part], root)
    if (node) return { name, node }
  }
  throw new Error(`The descriptor has no type ${type}.`)
}

const fieldOf = ({ fields = {} }: Node, key: string) =>
  Object.entries(fields).find(([name]) => camelCase(name) === key)?.[1]

// Validates a value against a protobuf type. protobufjs's own `verify` would accept unknown fields.
function walk(root: Node, scope: string[], type: string, value: unknown, at: string) {
  const wrong = () => invalid(`Invalid value at '${at}' (${type}).`)
  const isSimple = SIMPLE[type.replace(/^\./, '')]
  if (isSimple) {
    if (!isSimple(value)) throw wrong()
    return
  }
  const { name, node } = resolve(root, scope, type)
  if (node.values) {
    if (typeof value !== 'string' || !Object.hasOwn(node.values, value)) throw wrong()
    return
  }
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw wrong()
  for (const [group, { oneof }] of Object.entries(node.oneofs ?? {})) {
    if (oneof.filter((member) => camelCase(member) in value).length > 1) {
      throw invalid(`More than one field of '${group}' is set at '${at}'.`)
    }
  }
  for (const [key, child] of Object.entries(value)) {
    const field = fieldOf(node, key)
    if (!field) throw invalid(`Unknown name "${key}" at '${at}': Cannot find field.`)
    if (field.options?.['(google.api.field_behavior)'] === 'OUTPUT_ONLY') {
      throw invalid(`'${at}.${key}' is output only.`)
    }
    if ((field.rule === 'repeated') !== Array.isArray(child))
      throw invalid(`Invalid value at '${at}.${key}'.`)
    for (const item of [child].flat()) walk(root, name, field.type, item, `${at}.${key}`)
  }
}

export type Schema = ReturnType<typeof schemaOf>

/** Without a descriptor, only the simulator's own rules apply. */
function schemaOf(load: () => Node | undefined, namespace: string) {
  let loaded: { root: Node | undefined } | undefined
  const rootOf = () => (loaded ??= { root: load() }).root
  const scope = namespace.split('.')

  return {
    body(request: Request, type: string) {
      const [root, body] = [rootOf(), parseJson(request.text)]
      if (root) walk(root, scope, type, body, type)
      return body
    },

    /** Whether a dotted name from a query, such as `campaign.id`, is a field of the type. */
    hasPath(type: string, dotted: string) {
      const root = rootOf()
      if (!root) return true
      let at: ReturnType<typeof resolve> | undefined = resolve(root, scope, type)
      for (const key of camelCase(dotted).split('.')) {
        const field: Field | undefined = at && fieldOf(at.node, key)
        if (!at || !field) return false
        at = SIMPLE[field.type] ? undefined : resolve(root, at.name, field.type)
      }
      return true
    },
  }
}

const require = createRequire(import.meta.url)

export const adsSchema = (folder: string | undefined) =>
  schemaOf(() => {
    if (!folder) return undefined
    const file = path.resolve(folder, 'google-ads', 'google-ads-v26.protos.json')
    if (!fs.existsSync(file)) throw refusal(500, `PROVIDER_SCHEMAS lacks ${file}.`)
    return require(file) as Node
  }, 'google.ads.googleads.v26.services')

export const dataManagerSchema = () =>
  schemaOf(() => {
    try {
      return require('@google-ads/datamanager/build/protos/protos.json') as Node
    } catch (error) {
      // It is a development package, so a production install does not have it.
      if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined
      throw error
    }
  }, 'google.ads.datamanager.v1')
