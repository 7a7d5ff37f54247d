import { seoPlugin } from '@payloadcms/plugin-seo'
import { idOf } from '@/lib/cms/relation'
import { env } from '@/lib/env'
import type { Tour } from '@/payload-types'

type Draft = { doc: Partial<Tour> }

/** Adds the SEO tab to tours. Fields left empty there fall back to these same values. */
export const tourSeo = seoPlugin({
  collections: ['tours'],
  uploadsCollection: 'gallery-images',
  tabbedUI: true,
  generateTitle: ({ doc }: Draft) => doc.title ?? '',
  generateDescription: ({ doc }: Draft) => doc.summary ?? '',
  generateImage: ({ doc }: Draft) => idOf(doc.heroImage) ?? '',
  generateURL: ({ doc }: Draft) => `${env().SITE_URL}/${doc.slug ?? ''}`,
})
