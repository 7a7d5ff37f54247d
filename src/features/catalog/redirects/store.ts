import type { Payload, PayloadRequest } from 'payload'
import { listPages } from '@/features/platform/page-registry/list-pages'
import { lockPaths } from '@/features/platform/page-registry/path-locks'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'
import { env } from '@/lib/env'
import { addressBook, type Rule } from './address-book'

type StoredRule = {
  key?: string | null
  to?: string | null
  page?: { value: unknown } | null
  isTemporary?: boolean | null
}

/** `page` must hold an id, and not the record. */
export const ruleOf = ({ key, to, page, isTemporary }: StoredRule): Rule => ({
  key: key ?? '',
  to: to || undefined,
  record: page ? String(page.value) : undefined,
  isTemporary: Boolean(isTemporary),
})

export async function readAddressBook(payload: Payload, req?: PayloadRequest) {
  const projection = { _id: 0, key: 1, to: 1, page: 1, isTemporary: 1 }
  const options = { projection, ...(req && (await inSession(req))) }
  const [pages, stored] = await Promise.all([
    listPages(payload),
    modelOf(payload, 'redirects').collection.find<StoredRule>({}, options).toArray(),
  ])
  return addressBook(env().SITE_URL, pages, stored.map(ruleOf))
}

/** The book for a transaction that changes redirects. No other can change them before it ends. */
export async function lockAddressBook(req: PayloadRequest) {
  await lockPaths(req, 'redirects')
  return readAddressBook(req.payload, req)
}

export async function storeRules(req: PayloadRequest, rules: (Rule & { from: string })[]) {
  if (!rules.length) return
  const at = now()
  await modelOf(req.payload, 'redirects').collection.bulkWrite(
    rules.map(({ key, from, to, isTemporary }) => ({
      updateOne: {
        filter: { key },
        update: {
          $set: { from, to, isTemporary, page: null, updatedAt: at },
          $setOnInsert: { createdAt: at },
        },
        upsert: true,
      },
    })),
    await inSession(req),
  )
}
