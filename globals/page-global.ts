import type { Field, GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { anyone, editors, globalAccess } from '@/lib/cms/access'
import { noPersonalData } from '@/lib/cms/privacy'

/** The copy of one fixed page. */
export const pageGlobal = (
  { slug, label, path }: Record<'slug' | 'label' | 'path', string>,
  fields: Field[],
) =>
  shownOnSite<GlobalConfig>({
    slug,
    custom: noPersonalData,
    label,
    access: globalAccess({ read: anyone, write: editors }),
    admin: {
      group: 'Pages',
      description: `The words and pictures at ${path}. Saving publishes them.`,
      preview: () => path,
    },
    versions: { max: 50 },
    fields,
  })
