import type { CollectionBeforeChangeHook, CollectionBeforeDeleteHook } from 'payload'
import { fixedPages } from '@/features/platform/page-registry/registry'
import { invalidField, Refusal } from '@/lib/base/errors'
import type { LegalPage } from '@/payload-types'

/** The full legal texts. The checkout, the forms and the footer link to them. */
export const requiredLegalPages: Record<string, string> = {
  '/privacy': 'Privacy Policy',
  '/terms': 'Terms of Service',
}

/** The standard information form for packages. It has no short version. */
export const INFORMATION_FORM = '/legal/package-travel'

export const legalPaths = Object.entries(fixedPages)
  .filter(([, { isLegalText }]) => isLegalText)
  .map(([path]) => path)

export const isShortVersion = (path: string) => path.startsWith('/legal/')

/** The path of a full text's short version, or of a short version's full text. */
export const otherVersionOf = (path: string) =>
  isShortVersion(path) ? path.replace('/legal', '') : `/legal${path}`

const requiredPageMessage = (path: string, verb: string) =>
  `Visitors are asked to agree to the page at ${path}, so it cannot be ${verb}. Change its text instead.`

export const keepRequiredPage: CollectionBeforeDeleteHook = async ({ id, req }) => {
  // Every signed-in role is refused. Command-line scripts have no user, and are allowed.
  if (!req.user) return
  const { path } = await req.payload.findByID({ collection: 'legal-pages', id, depth: 0, req })
  if (requiredLegalPages[path]) throw new Refusal(409, requiredPageMessage(path, 'deleted'))
}

export const keepRequiredPath: CollectionBeforeChangeHook<LegalPage> = (hook) => {
  const { data, originalDoc, context } = hook
  const path = originalDoc?.path
  if (!path || !requiredLegalPages[path] || data.path === path) return
  // When a restored version had another path, restore its text but keep the current path.
  if (context.isRestoringVersion) return { ...data, path }
  throw invalidField('path', requiredPageMessage(path, 'moved'))
}
