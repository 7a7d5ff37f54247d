import type { CollectionSlug, FlattenedField } from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'

/** Enough for a link in a list that is indented ten times: each indent adds two levels. */
const RICH_TEXT_DEPTH = 24

/** Where a node of rich text names a record: a link its page, and a Policy block its policy. */
function pathInNode(target: CollectionSlug) {
  if (target === 'policies') return 'fields.policy'
  return pageCollections.some((slug) => slug === target) ? 'fields.doc.value' : undefined
}

function pathsIn(field: FlattenedField, target: CollectionSlug): string[] {
  const below = (paths: string[]) => paths.map((path) => `${field.name}.${path}`)
  if ('flattenedFields' in field) return below(referencePaths(field.flattenedFields, target))
  switch (field.type) {
    case 'blocks':
      return below(field.blocks.flatMap((block) => referencePaths(block.flattenedFields, target)))
    case 'richText': {
      const path = pathInNode(target)
      const atDepth = (_: unknown, index: number) => `root.${'children.'.repeat(index + 1)}${path}`
      return path ? below(Array.from({ length: RICH_TEXT_DEPTH }, atDepth)) : []
    }
    case 'relationship':
    case 'upload':
      if (![field.relationTo].flat().includes(target)) return []
      return Array.isArray(field.relationTo) ? below(['value']) : [field.name]
    default:
      return []
  }
}

/** The stored paths, through lists, blocks and rich text, at which these fields can name a `target`. */
export const referencePaths = (fields: FlattenedField[], target: CollectionSlug): string[] => [
  ...new Set(fields.flatMap((field) => pathsIn(field, target))),
]
