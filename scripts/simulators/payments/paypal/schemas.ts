import fs from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv'
import { matchPath, parseJson, type Request } from '../../http'
import { problem } from './objects'

type Schema = {
  $ref?: string
  allOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
}
type Parameter = { $ref?: string; name: string; in: string; required?: boolean; schema: Schema }
type Operation = {
  parameters?: Parameter[]
  requestBody?: { content: Record<string, { schema: Schema }> }
}
type Api = {
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, Schema>; parameters: Record<string, Parameter> }
}

/**
 * None of these files describes the token or dispute endpoints, so requests to those are not
 * validated.
 */
const FILES = {
  '/v2/checkout/': 'checkout_orders_v2.json',
  '/v2/payments/': 'payments_payment_v2.json',
  '/v1/notifications/': 'notifications_webhooks_v1.json',
}

const nameIn = (reference: string) => path.posix.basename(reference)

function partsOf(api: Api, schema: Schema | undefined): Schema[] {
  if (!schema) return []
  if (schema.$ref) return partsOf(api, api.components.schemas[nameIn(schema.$ref)])
  return [schema, ...(schema.allOf ?? []).flatMap((part) => partsOf(api, part))]
}

/**
 * The schemas allow any extra field, so a misspelt field would pass them. This finds such fields.
 */
function unknownFields(api: Api, schema: Schema | undefined, value: unknown, at: string): string[] {
  if (typeof value !== 'object' || value === null) return []
  const parts = partsOf(api, schema)
  if (Array.isArray(value)) {
    const items = parts.find((part) => part.items)?.items
    return value.flatMap((item, index) => unknownFields(api, items, item, `${at}/${index}`))
  }
  const known = new Map(parts.flatMap(({ properties }) => Object.entries(properties ?? {})))
  if (known.size === 0) return []
  return Object.entries(value).flatMap(([name, inner]) =>
    known.has(name)
      ? unknownFields(api, known.get(name), inner, `${at}/${name}`)
      : [`${at}/${name} is not a known field`],
  )
}

function checkerFor(file: string) {
  const api = JSON.parse(fs.readFileSync(file, 'utf8')) as Api
  const ajv = new Ajv({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    unicodeRegExp: false,
    code: { optimize: false },
  })
  ajv.addSchema({ components: api.components }, 'api')

  function mismatches(schema: Schema, value: unknown, at: string) {
    const target = schema.$ref ? `api${schema.$ref}` : schema
    if (ajv.validate(target, value)) return unknownFields(api, schema, value, at)
    return [ajv.errorsText(ajv.errors, { dataVar: at })]
  }

  function parameterMismatches(operation: Operation, { headers, url }: Request) {
    const parameters = (operation.parameters ?? []).flatMap((it) =>
      it.$ref ? (api.components.parameters[nameIn(it.$ref)] ?? []) : it,
    )
    const unknownParameters = [...url.searchParams.keys()]
      .filter((name) => !parameters.some((it) => it.in === 'query' && it.name === name))
      .map((name) => `${name} is not a known parameter`)
    const wrong = parameters.flatMap(({ name, in: place, required, schema }) => {
      if (place === 'path') return []
      const value = place === 'header' ? headers[name.toLowerCase()] : url.searchParams.get(name)
      if (value == null) return required ? [`${name} is required`] : []
      const isNumber = 'type' in schema && schema.type === 'integer'
      return mismatches(schema, isNumber ? Number(value) : value, name)
    })
    return [...unknownParameters, ...wrong]
  }

  return (request: Request) => {
    const { method, url, text } = request
    const template = Object.keys(api.paths).find((it) => matchPath(it, url.pathname)) ?? ''
    const operation = api.paths[template]?.[method.toLowerCase()]
    if (!operation) return [`${method} ${url.pathname} is not an operation`]
    const body = operation.requestBody?.content['application/json']?.schema
    return [
      ...parameterMismatches(operation, request),
      ...(body && text ? mismatches(body, parseJson(text), 'body') : []),
    ]
  }
}

/** Returns a function that throws for any request that does not match PayPal's OpenAPI files. */
export function loadSchemas(folder: string) {
  const checkers = Object.entries(FILES).map(([prefix, file]) => ({
    prefix,
    check: checkerFor(path.join(folder, 'paypal', file)),
  }))
  return (request: Request) => {
    const checker = checkers.find(({ prefix }) => request.url.pathname.startsWith(prefix))
    const found = checker?.check(request) ?? []
    if (found.length > 0) throw problem(400, 'SCHEMA_MISMATCH', found.join('; '))
  }
}
