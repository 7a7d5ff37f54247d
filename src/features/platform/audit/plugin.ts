import type { Plugin } from 'payload'
import { auditDeletion } from './record'

/** Logs deletions in every collection, so that a new one cannot be forgotten. */
export const auditDeletions: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => ({
    ...collection,
    hooks: {
      ...collection.hooks,
      afterDelete: [...(collection.hooks?.afterDelete ?? []), auditDeletion],
    },
  })),
})
