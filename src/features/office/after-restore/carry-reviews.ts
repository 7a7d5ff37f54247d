import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { changeReview } from '@/features/trips/reviews/change-review'
import { count } from '@/lib/base/words'
import { modelOf, type Stored } from '@/lib/db/model'

type Hidden = Pick<
  Stored<'reviews'>,
  '_id' | 'isPermitted' | 'permissionAt' | 'withholdings' | 'updatedAt'
>

/** Keeps off the site the reviews that were withdrawn or withheld since the backup. */
export async function carryHiddenReviews(req: PayloadRequest, replaced: Replaced) {
  let carried = 0
  for (const { _id, updatedAt, ...latest } of await replaced<Hidden>('reviews')) {
    const older = { _id, status: { $exists: true }, updatedAt: { $lt: updatedAt } }
    if (!(await modelOf(req.payload, 'reviews').collection.findOne(older))) continue
    await changeReview(req, String(_id), () => JSON.parse(JSON.stringify(latest)))
    carried++
  }
  return carried ? [`${count(carried, 'review stays', 'reviews stay')} off the site.`] : []
}
