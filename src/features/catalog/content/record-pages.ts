import type { Plugin } from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'
import { shownOnSite } from './refresh-pages'
import { rememberPublishedSlug } from './slug-fields'

/** In each collection whose records have pages, an edit refreshes the site and keeps the old slug. */
export const recordPageHooks: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => {
    const slug = pageCollections.find((each) => each === collection.slug)
    if (!slug) return collection
    const beforeChange = [...(collection.hooks?.beforeChange ?? []), rememberPublishedSlug(slug)]
    const custom = { ...collection.custom, locksPaths: true }
    return shownOnSite({ ...collection, custom, hooks: { ...collection.hooks, beforeChange } })
  }),
})
