import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  CollectionBeforeValidateHook,
  PayloadRequest,
} from 'payload'
import { requiredLegalPages } from '@/features/catalog/content/legal-pages'
import { slugFromTitle, slugFromTyped, slugProblem } from '@/features/catalog/content/slug-rules'
import { isFixedLegalPath, LEGAL_PREFIX } from '@/features/platform/page-registry/legal-paths'
import { invalidField, Refusal } from '@/lib/base/errors'
import type { LegalPage } from '@/payload-types'
import { notedKind } from './save-kind'

const storedPage = async (req: PayloadRequest, id?: string | number) =>
  id ? req.payload.findByID({ collection: 'legal-pages', id, depth: 0, req }) : undefined

const isRequired = (page?: LegalPage): page is LegalPage =>
  page?._status === 'published' && page.path in requiredLegalPages

const requiredPageMessage = ({ path }: LegalPage, verb: string) =>
  `Visitors are asked to agree to the page at ${path}, so it cannot be ${verb}. Change its text instead.`

/** Whatever is typed lands under /legal/, except the two full texts. */
function tidyPath({ path, title }: Partial<LegalPage>) {
  const typed = path?.trim() ?? ''
  if (isFixedLegalPath(typed)) return typed
  return LEGAL_PREFIX + (typed ? slugFromTyped(typed, LEGAL_PREFIX) : slugFromTitle(title ?? ''))
}

async function pathProblem(req: PayloadRequest, path: string, stored?: LegalPage) {
  if (path === stored?.path) return undefined
  if (isRequired(stored)) return requiredPageMessage(stored, 'moved')
  const slug = path.slice(LEGAL_PREFIX.length)
  if (!isFixedLegalPath(path) && slugProblem(slug, LEGAL_PREFIX))
    return 'Type an address of up to 200 Latin letters, digits and hyphens, such as /legal/imprint.'
  const where = { path: { equals: path } }
  const [other] = (await req.payload.find({ collection: 'legal-pages', where, depth: 0, req })).docs
  return other && `The legal page “${other.title || 'Untitled'}” already has this address.`
}

/** A draft needs its address too, because the unique index has no room for two without one. */
export const settlePath: CollectionBeforeValidateHook<LegalPage> = async (hook) => {
  const { data = {}, originalDoc, req } = hook
  const stored = await storedPage(req, originalDoc?.id)
  const path = tidyPath(data)
  const problem = await pathProblem(req, path, stored)
  if (!problem) return { ...data, path }
  // A restored version that cannot have its path back still gives its text.
  if (stored && notedKind(req) === 'restore') return { ...data, path: stored.path }
  throw invalidField('path', problem)
}

/** Keeps every path at which the page was ever public, so that old links can be redirected. */
export const rememberPublishedPath: CollectionBeforeChangeHook<LegalPage> = async (hook) => {
  const { data, originalDoc, req } = hook
  const known = (await storedPage(req, originalDoc?.id))?.publishedPaths ?? []
  const added = data._status === 'published' && data.path ? [data.path] : []
  return { ...data, publishedPaths: [...new Set([...known, ...added])] }
}

export const keepRequiredPagePublished: CollectionBeforeChangeHook<LegalPage> = async (hook) => {
  const { originalDoc, req } = hook
  if (notedKind(req) !== 'unpublish') return
  const stored = await storedPage(req, originalDoc?.id)
  if (isRequired(stored)) throw new Refusal(409, requiredPageMessage(stored, 'unpublished'))
}

export const keepRequiredPage: CollectionBeforeDeleteHook = async ({ id, req }) => {
  // Every signed-in role is refused. Command-line scripts have no user, and are allowed.
  if (!req.user) return
  const stored = await storedPage(req, id)
  if (isRequired(stored)) throw new Refusal(409, requiredPageMessage(stored, 'deleted'))
}
