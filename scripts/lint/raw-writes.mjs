import { nameOf } from './import-graph.mjs'
import { ACROSS_COLLECTIONS, OWNERS } from './owners.mjs'

/** @typedef {import('eslint').Rule.Node} Node */
/** @typedef {import('eslint').SourceCode} SourceCode */

const WRITE = /^((insert|update|delete)(One|Many)|replaceOne|bulkWrite|find(One|ById)And\w+)$/
const WRITE_OF_PAYLOADS_ADAPTER = /^(create|update|upsert|delete)/

/** @type {(node: any) => string | undefined} */
const lastNameIn = (node) => (node.type === 'MemberExpression' ? node.property.name : node.name)

/**
 * The name of the collection that an expression stands for. It follows this file's constants and
 * arrow functions, but no import: what comes from another file is never this file's own.
 * @type {(node: any, source: SourceCode) => string | undefined}
 */
function collectionIn(node, source) {
  switch (node?.type) {
    case 'Literal':
      return node.value
    case 'MemberExpression':
      return node.property.name === 'collection' ? collectionIn(node.object, source) : undefined
    case 'ArrowFunctionExpression':
      return collectionIn(node.body, source)
    case 'CallExpression': {
      const called = lastNameIn(node.callee)
      if (called === 'modelOf') return collectionIn(node.arguments[1], source)
      return collectionIn(called === 'collection' ? node.arguments[0] : node.callee, source)
    }
    case 'Identifier': {
      const use = source.getScope(node).references.find(({ identifier }) => identifier === node)
      return collectionIn(use?.resolved?.defs[0]?.node.init, source)
    }
  }
}

/** @type {(call: any) => Node | undefined} */
function writtenBy({ callee, arguments: [first] }) {
  if (callee.name === 'claim' && first?.type !== 'ObjectExpression') return first
  if (callee.type !== 'MemberExpression') return undefined
  const methods = lastNameIn(callee.object) === 'db' ? WRITE_OF_PAYLOADS_ADAPTER : WRITE
  return methods.test(callee.property.name) ? callee.object : undefined
}

/** @type {import('eslint').Rule.RuleModule} */
export const rawWrites = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = nameOf(context.filename)
    if (ACROSS_COLLECTIONS.includes(file)) return {}
    return {
      CallExpression(node) {
        const target = writtenBy(node)
        if (!target) return
        const collection = collectionIn(target, context.sourceCode)
        const owner = collection && OWNERS[collection]
        if (owner === file) return
        const message = owner
          ? `Only ${owner} writes directly to “${collection}”. Call a function there, or add one.`
          : 'A raw write belongs in the file that owns the collection: see scripts/lint/owners.mjs.'
        context.report({ node, message })
      },
    }
  },
}
