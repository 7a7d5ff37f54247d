import type {
  CollectionConfig,
  CollectionSlug,
  Field,
  GlobalConfig,
  GlobalSlug,
  Plugin,
} from 'payload'
import { hasAutosaveEnabled, hasDraftsEnabled } from 'payload/shared'
import { isId } from '@/lib/cms/relation'
import { keepBypassedDraft, noteBypassedDraft, refuseUnseenDraft } from './colleagues-draft'
import { planGlobalSave, planRecordSave } from './plan-save'
import { restoreGlobalEndpoint, restoreVersionEndpoint, stayUnlisted } from './restore-version'
import { hideUntouchedDrafts, refuseDraftOfDeleted } from './untouched-drafts'

const breakpoints = [
  { name: 'phone', label: 'Phone', width: 390, height: 844 },
  { name: 'desktop', label: 'Desktop', width: 1440, height: 900 },
]

const guardOf = (entity: CollectionConfig | GlobalConfig) =>
  hasAutosaveEnabled(entity)
    ? '/admin-views/content/unsaved-draft#UnsavedDraft'
    : '/admin-views/content/draft-status#DraftStatus'

/** Payload merges this with its own field, which brings the options. */
const statusField = (): Field => ({
  name: '_status',
  label: 'Status',
  type: 'select',
  options: [],
  admin: { components: { Cell: '/admin-views/content/status-cell#StatusCell' } },
})

function draftedCollection(collection: CollectionConfig): CollectionConfig {
  const { admin, endpoints, hooks } = collection
  const edit = admin?.components?.edit
  const controls = new Set([...(edit?.beforeDocumentControls ?? []), guardOf(collection)])
  return {
    ...collection,
    admin: {
      ...admin,
      components: {
        ...admin?.components,
        edit: { ...edit, beforeDocumentControls: [...controls] },
      },
      preview: ({ id }) => (id ? `/preview/${String(id)}` : null),
      livePreview: { url: ({ data }) => (data.id ? `/preview/${data.id}` : null), breakpoints },
    },
    fields: [...collection.fields, statusField()],
    endpoints: [...(endpoints || []), restoreVersionEndpoint(collection.slug as CollectionSlug)],
    hooks: {
      ...hooks,
      beforeOperation: [
        ...(hasAutosaveEnabled(collection) ? [hideUntouchedDrafts, refuseDraftOfDeleted] : []),
        async ({ args, collection, operation, req }) => {
          if (operation === 'update' && 'id' in args && isId(args.id))
            await refuseUnseenDraft(req, { collection, id: args.id }, args)
        },
        ...(hooks?.beforeOperation ?? []),
        planRecordSave,
      ],
      beforeChange: [
        stayUnlisted,
        ...(hooks?.beforeChange ?? []),
        async ({ collection, operation, originalDoc, req }) => {
          if (operation === 'update')
            await noteBypassedDraft(req, { collection, id: originalDoc.id }, originalDoc)
        },
      ],
      afterChange: [
        ({ collection, doc, req }) => keepBypassedDraft(req, { collection, id: doc.id }),
        ...(hooks?.afterChange ?? []),
      ],
    },
  }
}

function draftedGlobal(global: GlobalConfig): GlobalConfig {
  const { admin, endpoints, hooks, slug } = global
  const elements = {
    beforeDocumentControls: [guardOf(global)],
    UnpublishButton: '/admin-views/content/draft-status#AlwaysPublished',
  }
  return {
    ...global,
    // The form looks for the published page without selecting its status. It would call a page with
    // a draft unpublished, and offer no "Revert to published".
    forceSelect: { _status: true },
    admin: {
      ...admin,
      components: { ...admin?.components, elements },
      preview: () => `/preview/${slug}`,
      livePreview: { url: `/preview/${slug}`, breakpoints },
    },
    endpoints: [...(endpoints || []), restoreGlobalEndpoint(slug as GlobalSlug)],
    hooks: {
      ...hooks,
      beforeOperation: [
        async ({ args, global, operation, req }) => {
          if (operation === 'update') await refuseUnseenDraft(req, { global }, args)
        },
        ...(hooks?.beforeOperation ?? []),
        planGlobalSave,
      ],
      beforeChange: [
        ...(hooks?.beforeChange ?? []),
        ({ global, originalDoc, req }) => noteBypassedDraft(req, { global }, originalDoc),
      ],
      afterChange: [
        ({ global, req }) => keepBypassedDraft(req, { global }),
        ...(hooks?.afterChange ?? []),
      ],
    },
  }
}

/**
 * Gives everything that has drafts its preview, safe saves and a safe way back to an earlier
 * version. It must follow `mergeSaves`, so that its hooks run both before and after the merge.
 */
export const drafts: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((each) =>
    hasDraftsEnabled(each) ? draftedCollection(each) : each,
  ),
  globals: config.globals?.map((each) => (hasDraftsEnabled(each) ? draftedGlobal(each) : each)),
})
