import type { CollectionConfig, GlobalConfig, PayloadRequest } from 'payload'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'

const CHANGED = 'x-pages-changed'

type Change = {
  req: PayloadRequest
  collection?: Pick<CollectionConfig, 'custom'>
  operation?: string
}

// Hooks run before the commit, so a page rendered at that point would still show the old content.
// The hook therefore only marks the response, and `refreshingPages` clears the cache afterwards.
function markChange({ req, collection, operation }: Change) {
  if (req.query?.autosave === 'true') return
  if (operation === 'create' && collection?.custom?.shownOnlyWhereUsed) return
  req.responseHeaders ??= new Headers()
  req.responseHeaders.set(CHANGED, '1')
}

/**
 * Declares that public pages are made from this collection or global. With
 * `custom.shownOnlyWhereUsed`, no page lists its records, so a new one outdates none.
 */
export function shownOnSite<T extends CollectionConfig | GlobalConfig>(config: T): T {
  const hooks: CollectionConfig['hooks'] | GlobalConfig['hooks'] = config.hooks
  return {
    ...config,
    custom: { ...config.custom, shownOnSite: true },
    hooks: {
      ...hooks,
      afterChange: [...(hooks?.afterChange ?? []), markChange],
      afterDelete: [...((hooks as CollectionConfig['hooks'])?.afterDelete ?? []), markChange],
    },
  }
}

/** Wraps a route handler so that an edit made through it shows on the very next request. */
export const refreshingPages =
  <Args extends unknown[]>(handler: (...args: Args) => Promise<Response>) =>
  async (...args: Args) => {
    const response = await handler(...args)
    if (response.headers.has(CHANGED)) {
      response.headers.delete(CHANGED)
      raiseContentVersion()
    }
    return response
  }
