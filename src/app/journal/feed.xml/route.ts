import { createHash } from 'node:crypto'
import { writeFeed } from '@/features/site/journal/feed'
import { withOutageResponse } from '@/lib/runtime/outage'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import { cms } from '../../cms'

export const dynamic = 'force-dynamic'

const cachedFeed = perContentVersion(async (payload) => {
  const xml = await writeFeed(payload)
  return xml && { xml, ETag: `"${createHash('sha256').update(xml).digest('base64url')}"` }
})

export const GET = withOutageResponse(async (request: Request) => {
  const feed = await cachedFeed(await cms())
  if (!feed) return new Response('There is no journal.', { status: 404 })
  const { xml, ETag } = feed
  if (request.headers.get('if-none-match')?.includes(ETag))
    return new Response(null, { status: 304, headers: { ETag } })
  return new Response(xml, {
    headers: { ETag, 'Content-Type': 'application/atom+xml; charset=utf-8' },
  })
})
