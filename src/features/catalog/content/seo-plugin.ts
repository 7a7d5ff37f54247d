import { seoPlugin } from '@payloadcms/plugin-seo'
import { pageCollections, recordPath } from '@/features/platform/page-registry/records'
import { idOf } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import type { ContentPage, Tour } from '@/payload-types'

type Draft = { doc: Partial<Tour & ContentPage>; collectionConfig?: { slug: string } }

/** Adds the SEO tab to each record that has a page. Fields left empty there fall back to these same values. */
export const recordSeo = seoPlugin({
  collections: pageCollections,
  uploadsCollection: 'gallery-images',
  tabbedUI: true,
  generateTitle: ({ doc }: Draft) => doc.title ?? '',
  generateDescription: ({ doc }: Draft) => doc.summary ?? doc.intro ?? '',
  generateImage: ({ doc }: Draft) => idOf(doc.heroImage) ?? '',
  generateURL: ({ doc, collectionConfig }: Draft) => {
    const collection = pageCollections.find((slug) => slug === collectionConfig?.slug)
    return env().SITE_URL + (collection ? recordPath(collection, doc.slug ?? '') : '')
  },
})
