import type { CollectionConfig, CollectionSlug, Plugin } from 'payload'
import { hasAutosaveEnabled, hasDraftsEnabled } from 'payload/shared'
import { restoreVersionEndpoint, stayUnlisted } from './restore-version'

const breakpoints = [
  { name: 'phone', label: 'Phone', width: 390, height: 844 },
  { name: 'desktop', label: 'Desktop', width: 1440, height: 900 },
]

const UNSAVED_DRAFT = '/admin-views/content/unsaved-draft#UnsavedDraft'

function withDrafts(collection: CollectionConfig): CollectionConfig {
  const { admin, endpoints, hooks } = collection
  const edit = admin?.components?.edit
  const guards = hasAutosaveEnabled(collection) ? [UNSAVED_DRAFT] : []
  const beforeDocumentControls = [...new Set([...(edit?.beforeDocumentControls ?? []), ...guards])]
  return {
    ...collection,
    admin: {
      ...admin,
      components: { ...admin?.components, edit: { ...edit, beforeDocumentControls } },
      preview: ({ id }) => (id ? `/preview/${String(id)}` : null),
      livePreview: { url: ({ data }) => (data.id ? `/preview/${data.id}` : null), breakpoints },
    },
    endpoints: [...(endpoints || []), restoreVersionEndpoint(collection.slug as CollectionSlug)],
    hooks: { ...hooks, beforeChange: [stayUnlisted, ...(hooks?.beforeChange ?? [])] },
  }
}

/** Gives everything that has drafts its preview, and a safe way back to an earlier version. */
export const drafts: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((each) =>
    hasDraftsEnabled(each) ? withDrafts(each) : each,
  ),
})
