import type { Access, CollectionBeforeChangeHook, SanitizedConfig } from 'payload'
import { nobody } from '@/lib/cms/access'

const locksOfEditableCollections: Access = async ({ req }) => {
  if (!req.user) return false
  const slugs = []
  for (const { slug, lockDocuments, access } of req.payload.config.collections)
    if (lockDocuments !== false && (await access.update({ req }))) slugs.push(slug)
  // The adapter would read the values of `in` as ids.
  return slugs.length > 0 && { or: slugs.map((equals) => ({ 'document.relationTo': { equals } })) }
}

/** The only change that the admin makes to a lock is "Take over". */
const takeOver: CollectionBeforeChangeHook = ({ originalDoc, req: { user } }) => ({
  ...originalDoc,
  user: user ? { relationTo: user.collection, value: user.id } : originalDoc.user,
})

/**
 * Restricts access to Payload's document locks. Payload adds that collection after the plugins have
 * run, and opens it to every signed-in user.
 */
export function guardLocks(config: SanitizedConfig) {
  const locks = config.collections.find(({ slug }) => slug === 'payload-locked-documents')
  if (!locks) return config
  locks.access = {
    ...locks.access,
    // The admin's form creates locks on the server, bypassing this rule: see `formState`.
    create: nobody,
    read: locksOfEditableCollections,
    update: locksOfEditableCollections,
    delete: locksOfEditableCollections,
  }
  locks.hooks = { ...locks.hooks, beforeChange: [takeOver] }
  return config
}
