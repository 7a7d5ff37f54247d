import type { CollectionBeforeChangeHook, FieldHook, TextFieldSingleValidation } from 'payload'
import type { Tour } from '@/payload-types'
import { slugFromTitle, slugFromTyped, slugProblem } from './slug-rules'

/** Tidies what was typed, but not on autosave, which would rewrite half-typed text. */
export const tidySlug: FieldHook<Tour, unknown, Partial<Tour>> = (args) => {
  const { value, siblingData: tour, originalDoc, req } = args
  if (value) {
    return typeof value === 'string' && req.query?.autosave !== 'true'
      ? slugFromTyped(value) || value
      : value
  }
  // An empty slug would break the unique index as soon as a second draft had none.
  delete tour.slug
  const title = tour.title ?? originalDoc?.title
  // The slug is generated only on publishing, so that a working title does not become the URL.
  if (tour._status === 'published' && typeof title === 'string') return slugFromTitle(title)
  return originalDoc?.slug ? value : undefined
}

export const validateSlug: TextFieldSingleValidation = async (value, { id, req, event, data }) => {
  if (event === 'onChange') return true
  if (!value) {
    return (
      (data as Partial<Tour>)._status !== 'published' ||
      'Type an address in Latin letters, such as baltic-tour.'
    )
  }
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
