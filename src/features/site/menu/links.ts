import type { Payload } from 'payload'
import { listPages } from '@/features/platform/page-registry/list-pages'
import type { PageCollection } from '@/features/platform/page-registry/registry'
import { linkTarget } from '@/lib/base/link-target'
import { idOf } from '@/lib/cms/relation'
import { fixedDestinations } from './destinations'

export type MenuLink = { title: string; path: string }

/** What `linkFields` stores. */
export type StoredLink = {
  to?: string | null
  label?: string | null
  record?: { relationTo: PageCollection; value: string | { id: string } } | null
  address?: string | null
}

const titles: Record<string, string | undefined> = fixedDestinations

/** Returns a function that gives a stored link as visitors see it, if it leads anywhere now. */
export async function linkResolver(payload: Payload) {
  const pages = (await listPages(payload)).filter(({ inSitemap }) => inSitemap)

  async function targetOf({ to, record, address }: StoredLink): Promise<Partial<MenuLink>> {
    if (to === 'address') return { path: linkTarget(address) }
    // An index starts at `/page/1` if a record has its path.
    const fixed = pages.find(({ path, record }) => !record && [to, `${to}/page/1`].includes(path))
    if (to === '/booking' || fixed)
      return { path: fixed?.path ?? String(to), title: titles[String(to)] }
    if (to !== 'record' || !record) return {}
    const id = idOf(record.value)
    const page = pages.find((each) => each.record?.id === id)
    if (!page) return {}
    const found = await payload.findByID({
      collection: record.relationTo,
      id,
      select: { title: true },
      disableErrors: true,
    })
    return found ? { path: page.path, title: found.title } : {}
  }

  return async (link: StoredLink): Promise<MenuLink | undefined> => {
    const target = await targetOf(link)
    const title = link.label?.trim() || target.title
    return title && target.path ? { title, path: target.path } : undefined
  }
}
