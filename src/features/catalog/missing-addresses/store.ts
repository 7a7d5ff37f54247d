import type { Payload } from 'payload'
import { addressOf } from '@/features/catalog/redirects/address'
import { currentBook } from '@/features/catalog/redirects/current-book'
import { destinationOf } from '@/features/catalog/redirects/follow'
import { now } from '@/lib/base/clock'
import { withLock } from '@/lib/base/lock'
import { databaseOf } from '@/lib/db/model'
import { MAX_MISSING, mergeMissing, type Missing } from './rules'
import { rememberStored, takeTally } from './tally'

/** The whole list is one record, so that it cannot outgrow its limit and takes one write. */
type List = { _id: string; revision: number; paths: Missing[]; dismissed: string[] }

const _id = 'list'

const lists = (payload: Payload) => databaseOf(payload).collection<List>('missing-addresses')

const readList = async (payload: Payload) =>
  (await lists(payload).findOneAndUpdate(
    { _id },
    { $setOnInsert: { revision: 0, paths: [], dismissed: [] } },
    { upsert: true, returnDocument: 'after' },
  )) as List

/** Adds this process's counts to the list, and returns the paths that are still missing. */
export const storeMissing = (payload: Payload) =>
  withLock('missing addresses', async () => {
    const book = await currentBook(payload)
    const fresh = takeTally()
    for (;;) {
      const { revision, paths: stored, dismissed } = await readList(payload)
      const unwanted = new Set(dismissed)
      const isOpen = ({ path }: Missing) =>
        !unwanted.has(path) && !book.pages.has(path) && !destinationOf(book, addressOf(path))
      const paths = mergeMissing(stored.filter(isOpen), fresh.filter(isOpen), now())
      rememberStored(paths)
      if (!fresh.length && paths.length === stored.length) return paths
      const { matchedCount } = await lists(payload).updateOne(
        { _id, revision },
        { $set: { paths }, $inc: { revision: 1 } },
        { ignoreUndefined: true },
      )
      if (matchedCount) return paths
    }
  })

/** Takes a path off the list, and keeps it off. */
export async function dismissMissing(payload: Payload, path: string) {
  await lists(payload).updateOne(
    { _id, 'paths.path': path },
    {
      $pull: { paths: { path } },
      $push: { dismissed: { $each: [path], $slice: -MAX_MISSING } },
      $inc: { revision: 1 },
    },
  )
}
