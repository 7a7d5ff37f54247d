import { randomBytes } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { lockPaths } from '@/features/platform/page-registry/path-locks'
import { Refusal } from '@/lib/base/errors'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { modelOf } from '@/lib/db/model'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import type { Announcement } from '@/payload-types'

export type Announced = Pick<Announcement, 'id' | 'subject' | 'status'>

/** Those that have the article's card, however it got there. */
async function announcementsOf(req: PayloadRequest, articleId: string): Promise<Announced[]> {
  const found = await modelOf(req.payload, 'announcements')
    .collection.find(
      { 'body.root.children.fields.article': articleId },
      { projection: { subject: 1, status: 1 }, sort: { _id: 1 }, session: await sessionOf(req) },
    )
    .toArray()
  return found.map(({ _id, subject, status }) => ({ id: String(_id), subject, status }))
}

function bodyWithCard(article: string): Announcement['body'] {
  const fields = { id: randomBytes(12).toString('hex'), blockType: 'articleCard', article }
  const children = [{ type: 'block', format: '', version: 2, fields }]
  return { root: { type: 'root', children, direction: null, format: '', indent: 0, version: 1 } }
}

/** Makes a draft, unless one is waiting. After one was sent, it takes `again` to make another. */
const announceArticle = (req: PayloadRequest, { again }: { again?: boolean }) =>
  inTransaction(req, async () => {
    const { id, title, _status } = await findOrRefuse(req, 'articles', req.routeParams?.id)
    if (_status !== 'published') throw new Refusal(409, 'Publish the article first.')
    await lockPaths(req, `announcement of ${id}`)
    const earlier = await announcementsOf(req, id)
    const waiting = earlier.find(({ status }) => status === 'draft')
    if (waiting) return { id: waiting.id, message: 'This draft already has the article.' }
    if (earlier[0] && !again)
      throw new Refusal(409, `This article has already been sent, as “${earlier[0].subject}”.`)
    const draft = await req.payload.create({
      collection: 'announcements',
      data: { subject: title, body: bodyWithCard(id), status: 'draft' },
      depth: 0,
      req,
    })
    return { id: draft.id, message: 'Here is the draft. Nothing is sent until you send it.' }
  })

export const articleAnnouncementEndpoints = [
  endpoint({
    method: 'get',
    path: '/:id/announcements',
    allow: 'staff',
    handle: async (req) => ({
      announcements: await announcementsOf(req, String(req.routeParams?.id)),
    }),
  }),
  endpoint({
    method: 'post',
    path: '/:id/announcements',
    allow: 'staff',
    body: z.object({ again: z.boolean('again must be true or false.').optional() }),
    handle: announceArticle,
  }),
]
