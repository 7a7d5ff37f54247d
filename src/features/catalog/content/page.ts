import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { toShareImage } from '@/features/catalog/gallery/picture'
import type { Brand } from '@/features/platform/brand/brand'
import { linkPreviewOf } from '@/features/platform/brand/pictures'
import type { GalleryImage, Site } from '@/payload-types'

/** A public page: its content, and its metadata for search engines and link previews. */
export type Page = {
  body: ReactNode
  title: string
  description?: string | null
  image?: string | GalleryImage | null
  hideFromSearch?: boolean
  /** Set for an article. */
  publishedAt?: string
}

/** What a fixed page is asked for. Only a preview sets `draft`, to show the page's newest draft. */
export type View = { path: string; draft?: boolean }

/** Returned instead of a `Page` to redirect to another path. */
export type Moved = { movedTo: string; isTemporary?: boolean }

export function pageMetadata(site: Site, brand: Brand, path: string, page: Page): Metadata {
  const image = toShareImage(page.image) ?? linkPreviewOf(brand)
  const description = page.description || site.tagline || undefined
  return {
    title: page.title,
    description,
    alternates: page.hideFromSearch ? undefined : { canonical: path },
    robots: page.hideFromSearch ? { index: false } : undefined,
    openGraph: {
      ...(page.publishedAt
        ? { type: 'article', publishedTime: page.publishedAt }
        : { type: 'website' }),
      siteName: site.name,
      locale: 'en_GB',
      url: path,
      title: page.title,
      description,
      images: image,
    },
    twitter: { card: 'summary_large_image' },
  }
}
