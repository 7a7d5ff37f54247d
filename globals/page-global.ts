import type { Field, GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import type { FixedPath } from '@/features/platform/page-registry/registry'
import { editors, editorsOrPublished, globalAccess } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'

/** The copy of one fixed page. */
export const pageGlobal = (
  { slug, label, path }: { slug: string; label: string; path: FixedPath },
  fields: Field[],
) =>
  shownOnSite<GlobalConfig>({
    slug,
    custom: { ...noPersonalData, pagePath: path },
    label,
    access: globalAccess({ read: editorsOrPublished, write: editors }),
    admin: {
      description: `The words and pictures at ${path}. Visitors see a draft once you publish it.`,
    },
    versions: { drafts: true, max: 50 },
    fields,
  })
