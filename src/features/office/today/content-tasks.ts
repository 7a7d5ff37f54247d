import type { PayloadRequest } from 'payload'
import { hasDraftsEnabled } from 'payload/shared'
import { recordPages, type PageCollection } from '@/features/platform/page-registry/registry'
import { comingScheduleTasks, failedScheduleTasks } from './schedule-tasks'
import { adminPath, formatDistance, taskList, type Task } from './task-list'

const MAX_SHOWN = 8

const collections = [...(Object.keys(recordPages) as PageCollection[]), 'legal-pages'] as const

type Edit = { title: string; kind: string; href: string; updatedAt: string }
type Status = 'draft' | 'published'

async function editedRecords({ payload, user }: PayloadRequest, status: Status) {
  const found = await Promise.all(
    collections.map(async (collection) => {
      const { docs, totalDocs } = await payload.find({
        collection,
        user,
        overrideAccess: false,
        draft: true,
        where: { _status: { equals: status } },
        select: { title: true, updatedAt: true },
        sort: '-updatedAt',
        limit: MAX_SHOWN,
        depth: 0,
      })
      const kind = String(payload.collections[collection].config.labels.singular)
      const edits = docs.map(({ id, title, updatedAt }) => ({
        title: title || 'Untitled',
        kind,
        href: adminPath(collection, id),
        updatedAt,
      }))
      return { edits, totalDocs }
    }),
  )
  return {
    edits: found.flatMap(({ edits }) => edits),
    total: found.reduce((sum, { totalDocs }) => sum + totalDocs, 0),
  }
}

/** The home page and its like, where their latest version is a draft. */
async function draftedFixedPages({ payload }: PayloadRequest) {
  const edits: Edit[] = []
  for (const { slug, label } of payload.config.globals.filter(hasDraftsEnabled)) {
    const page = await payload.findGlobal({ slug, draft: true, depth: 0 })
    const { updatedAt } = page
    if ('_status' in page && page._status === 'draft' && updatedAt)
      edits.push({ title: String(label), kind: 'Page', href: `/admin/globals/${slug}`, updatedAt })
  }
  return edits
}

const newest = (edits: Edit[], done: string): Task[] =>
  edits
    .toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
    .slice(0, MAX_SHOWN)
    .map(({ title, kind, href, updatedAt }) => ({
      title,
      href,
      detail: `${kind} · ${done} ${formatDistance(updatedAt)} ago`,
    }))

/** Today, for an editor: what visitors do not see yet, and what was published last. */
export async function contentTasks(req: PayloadRequest) {
  const [failed, coming, drafts, fixed, published] = await Promise.all([
    failedScheduleTasks(req.payload, req.user),
    comingScheduleTasks(req.payload, req.user),
    editedRecords(req, 'draft'),
    draftedFixedPages(req),
    editedRecords(req, 'published'),
  ])
  const unpublished = {
    heading: 'Edits that are not published',
    tasks: newest([...drafts.edits, ...fixed], 'edited'),
    total: drafts.total + fixed.length,
  }
  const latest = taskList('Published last', newest(published.edits, 'published'))
  return [failed, unpublished, coming, latest].filter(({ total }) => total > 0)
}
