import type { Payload } from 'payload'
import { z } from 'zod'
import { currentBook } from '@/features/catalog/redirects/current-book'
import { requiredLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { closestPageAmong } from './closest-page'
import { dismissMissing, storeMissing } from './store'

const SHOWN = 100

async function mostRequested(payload: Payload) {
  const missing = await storeMissing(payload)
  const { listed } = await currentBook(payload)
  const closestTo = closestPageAmong(listed)
  const addresses = missing
    .toSorted((a, b) => b.count - a.count || b.lastAt.getTime() - a.lastAt.getTime())
    .slice(0, SHOWN)
    .map(({ path, count, lastAt, site }) => ({
      path,
      count,
      lastAt: lastAt.toISOString(),
      site,
      suggestion: closestTo(path),
    }))
  return { addresses, total: missing.length, pages: listed }
}

export type MissingReport = Awaited<ReturnType<typeof mostRequested>>

export const missingAddressEndpoints = [
  endpoint({
    method: 'get',
    path: '/missing-addresses',
    allow: 'staff',
    handle: ({ payload }) => mostRequested(payload),
  }),
  endpoint({
    method: 'post',
    path: '/missing-addresses/dismiss',
    allow: 'staff',
    body: z.object({ path: requiredLine('The path', 200) }),
    handle: async ({ payload }, { path }) => {
      await dismissMissing(payload, path)
      return { success: true }
    },
  }),
]
