import type { CollectionBeforeChangeHook, CollectionBeforeDeleteHook } from 'payload'
import { fixedPages } from '@/features/platform/page-registry/registry'
import { invalidField, Refusal } from '@/lib/base/errors'
import type { LegalPage } from '@/payload-types'

/** The full texts, to which the checkout, the forms and the footer link. */
export const requiredLegalPages: Record<string, string> = {
  '/privacy': 'Privacy Policy',
  '/terms': 'Terms of Service',
}

export const legalPaths = Object.entries(fixedPages)
  .filter(([, { isLegalText }]) => isLegalText)
  .map(([path]) => path)

export const isShortVersion = (path: string) => path.startsWith('/legal/')

/** Where the short version of a full text is, and the reverse. */
export const otherVersionOf = (path: string) =>
  isShortVersion(path) ? path.replace('/legal', '') : `/legal${path}`

const stays = (path: string, verb: string) =>
  `Visitors are asked to agree to the page at ${path}, so it cannot be ${verb}. Change its text instead.`

export const keepRequiredPage: CollectionBeforeDeleteHook = async ({ id, req }) => {
  // Every role is refused. The operator's own script, which has no user, is not.
  if (!req.user) return
  const { path } = await req.payload.findByID({ collection: 'legal-pages', id, depth: 0, req })
  if (requiredLegalPages[path]) throw new Refusal(409, stays(path, 'deleted'))
}

export const keepRequiredPath: CollectionBeforeChangeHook<LegalPage> = (hook) => {
  const { data, originalDoc, context } = hook
  const path = originalDoc?.path
  if (!path || !requiredLegalPages[path] || data.path === path) return
  // The text of a version from before the page moved here is still worth having back.
  if (context.isRestoringVersion) return { ...data, path }
  throw invalidField('path', stays(path, 'moved'))
}
