import type { CollectionBeforeChangeHook, FieldHook, TextFieldSingleValidation } from 'payload'
import { slugify } from '@/lib/words'
import type { Tour } from '@/payload-types'
import { slugProblem } from './slug-rules'

/** Tidies what was typed, or uses the title. Not on autosave, which would rewrite half-typed text. */
export const tidySlug: FieldHook<Tour, string | null | undefined> = ({ value, data, req }) => {
  if (req.query?.autosave === 'true') return value || undefined
  const source = value || data?.title
  return typeof source === 'string' ? slugify(source) || source : undefined
}

export const validateSlug: TextFieldSingleValidation = async (value, { id, req, event }) => {
  if (event === 'onChange') return true
  if (!value) return 'Give the tour a title or an address.'
  const problem = slugProblem(value)
  if (problem) return problem
  const { docs } = await req.payload.find({
    collection: 'tours',
    where: { slug: { equals: value }, ...(id && { id: { not_equals: id } }) },
    select: { title: true },
    req,
  })
  return docs[0] ? `The tour “${docs[0].title}” already has this address.` : true
}

/**
 * Keeps every address under which the tour was ever public, so that old links can be redirected.
 * It reads the stored tour, since `data` and `originalDoc` may come from an older version.
 */
export const rememberPublishedSlug: CollectionBeforeChangeHook<Tour> = async (args) => {
  const { data, originalDoc, req } = args
  const stored = originalDoc?.id
    ? await req.payload.findByID({ collection: 'tours', id: originalDoc.id, depth: 0, req })
    : undefined
  const published = data._status === 'published'
  const known = stored?.publishedSlugs ?? []
  data.publishedSlugs = published && data.slug ? [...new Set([...known, data.slug])] : known
  return data
}
