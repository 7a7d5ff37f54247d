import type {
  CollectionBeforeChangeHook,
  CollectionBeforeDeleteHook,
  PayloadRequest,
} from 'payload'
import { invalidField, Refusal } from '@/lib/base/errors'
import { withAnd } from '@/lib/base/words'
import type { Audience } from '@/payload-types'

export const refuseReversedRanges: CollectionBeforeChangeHook<Audience> = ({
  data,
  originalDoc,
}) => {
  const { seenFrom, seenTo, reachFrom, reachTo } = { ...originalDoc, ...data }
  if (seenFrom && seenTo && seenTo < seenFrom)
    throw invalidField('seenTo', '“Last in touch until” cannot be before “Last in touch from”.')
  if (reachFrom != null && reachTo != null && reachTo < reachFrom)
    throw invalidField(
      'reachTo',
      'The upper end of the estimated reach cannot be below the lower end.',
    )
}

/** The warning to show before deleting an audience that campaigns use, if any do. */
export async function warningBeforeDeleting(req: PayloadRequest, id: string | number) {
  const { docs } = await req.payload.find({
    collection: 'campaigns',
    where: { audiences: { contains: id } },
    select: { name: true },
    pagination: false,
    req,
  })
  if (!docs.length) return undefined
  const names = withAnd(docs.map(({ name }) => `“${name}”`))
  return `This audience is used by ${names}. Deleting it empties its lists at Google and Meta, so the ads that rely on them stop.`
}

export const warnBeforeDeleting: CollectionBeforeDeleteHook = async ({ context, id, req }) => {
  const warning = !context.wasWarned && (await warningBeforeDeleting(req, id))
  if (warning) throw new Refusal(409, `${warning} To go ahead, press “Delete anyway” on its page.`)
}
