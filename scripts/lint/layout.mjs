import { chainOfImports, featuresUsedBy, filesUsedBy, importsIn, nameOf } from './import-graph.mjs'
import { featureOf, lacksLevel, whyNotImport } from './levels.mjs'
import { rawWrites } from './raw-writes.mjs'

/**
 * A rule that asks `whyNot` about each import, dynamic ones and those of types included.
 * @type {(whyNot: (from: string, to: string) => string | undefined) => import('eslint').Rule.RuleModule}
 */
const ruleOnImports = (whyNot) => ({
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context
      const file = nameOf(filename)
      for (const { target, at } of importsIn(file, sourceCode.text)) {
        const message = whyNot(file, target)
        if (message) context.report({ loc: sourceCode.getLocFromIndex(at), message })
      }
    },
  }),
})

/** @type {(from: string, to: string) => string | undefined} */
function whyCycle(from, to) {
  const [source, target] = [featureOf(from), featureOf(to)]
  const chain =
    source && target && source !== target
      ? chainOfImports(target, source, featuresUsedBy)
      : chainOfImports(to, from, filesUsedBy)
  return chain && `This import closes a cycle: ${[chain.at(-1), ...chain].join(' → ')}`
}

/** @type {(from: string, to: string) => string | undefined} */
const whyWrongLevel = (from, to) =>
  [from, to].some(lacksLevel)
    ? 'A new domain or lib group needs a level in scripts/lint/levels.mjs.'
    : whyNotImport(from, to)

/** The ESLint plugin that holds the project's layout. */
export const layout = {
  rules: {
    levels: ruleOnImports(whyWrongLevel),
    'no-cycles': ruleOnImports(whyCycle),
    'raw-writes': rawWrites,
  },
}
