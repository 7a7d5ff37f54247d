import type { FlattenedField, SanitizedCollectionConfig } from 'payload'
import type { Declaration } from './privacy'

/** A collection or a global, after Payload has built the config. */
type Entity = Pick<SanitizedCollectionConfig, 'flattenedFields'> & { custom?: Declaration }

export type DeclaredField = Declaration & {
  /** As MongoDB writes it in a filter, such as `travellers.diet`. */
  path: string
  field: FlattenedField
}

const ADDED_BY_PAYLOAD = /^(createdAt|updatedAt|_status|(.+\.)?id)$/

function childrenOf(field: FlattenedField) {
  if (field.type === 'blocks') return field.blocks.flatMap((block) => block.flattenedFields)
  return 'flattenedFields' in field ? field.flattenedFields : undefined
}

const isStored = (field: FlattenedField) =>
  field.type !== 'join' && !('virtual' in field && field.virtual)

/** Every stored value at any depth, and each group or array that is declared personal as a whole. */
export function declaredFields({ flattenedFields, custom }: Entity): DeclaredField[] {
  const walk = (fields: FlattenedField[], prefix: string): DeclaredField[] =>
    fields.filter(isStored).flatMap((field) => {
      const path = prefix + field.name
      if (ADDED_BY_PAYLOAD.test(path)) return []
      const { privacy = custom?.privacy, forReports }: Declaration = field.custom ?? {}
      const own = { path, field, privacy, forReports }
      const children = childrenOf(field)
      if (!children) return [own]
      return [...(privacy === 'personal' ? [own] : []), ...walk(children, `${path}.`)]
    })
  return walk(flattenedFields, '')
}

/** Includes the sensitive fields, and any that nobody has declared. */
export const personalFields = (entity: Entity) =>
  declaredFields(entity).filter(({ privacy }) => privacy !== 'not personal')

export const sensitiveFields = (entity: Entity) =>
  declaredFields(entity).filter(({ privacy }) => privacy === 'sensitive')
