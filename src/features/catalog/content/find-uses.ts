import type { CollectionBeforeDeleteHook, CollectionSlug, Payload, PayloadRequest } from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'
import { Refusal } from '@/lib/base/errors'
import { count, withAnd } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'

const mentions = (record: object, id: string) => JSON.stringify(record).includes(`"${id}"`)

/** What the admin calls one record of a collection, such as "tour". */
export const nounOf = ({ collections }: Payload, collection: CollectionSlug) =>
  String(collections[collection].config.labels.singular).toLowerCase()

/** An id can appear in a field, a list or rich text, so each record is searched as JSON. */
async function usesInContent(req: PayloadRequest, id: string): Promise<string[]> {
  const { payload } = req
  const everything = { req, depth: 0, pagination: false } as const
  const uses = new Set<string>()
  for (const draft of [false, true]) {
    for (const collection of [...pageCollections, 'legal-pages', 'faqs'] as const) {
      for (const page of (await payload.find({ collection, draft, ...everything })).docs) {
        if (page.id === id || !mentions(page, id)) continue
        const { title, question }: { title?: string | null; question?: string } = page
        uses.add(`the ${nounOf(payload, collection)} “${title || question || 'Untitled'}”`)
      }
    }
    for (const { slug, label, custom } of payload.config.globals) {
      if (custom?.skipsMissingRecords) continue
      const global = await payload.findGlobal({ slug, draft, req, depth: 0 })
      if (mentions(global, id)) uses.add(`“${label}”`)
    }
  }
  return [...uses]
}

type Reference = {
  collection: CollectionSlug
  field: string
  one: string
  many?: string
  /** Others are told neither what these records are nor how many. */
  isOwnersOnly?: boolean
}

/** Refuses to delete a record that content, or one of `references`, still points to. */
export const refuseWhileInUse =
  (noun: string, advice: string, references: Reference[] = []): CollectionBeforeDeleteHook =>
  async ({ context, id, req }) => {
    if (context.isKnownUnused) return
    const uses = await usesInContent(req, String(id))
    for (const { collection, field, one, many, isOwnersOnly } of references) {
      const where = { [field]: { equals: id } }
      const { totalDocs } = await req.payload.count({ collection, where, req })
      if (!totalDocs) continue
      const isHidden = isOwnersOnly && !hasRole(req.user, 'owner')
      uses.push(isHidden ? 'records that only an owner sees' : count(totalDocs, one, many))
    }
    if (!uses.length) return
    const places = withAnd(uses)
    throw new Refusal(409, `This ${noun} is used by ${places}. ${advice}`)
  }
