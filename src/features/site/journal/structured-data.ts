import type { ArticleCard } from '@/features/catalog/journal/queries'
import { siteLink } from '@/features/platform/mail/letter'
import type { Site } from '@/payload-types'

export const breadcrumbs = (site: Site, trail: { name: string; path: string }[]) => ({
  '@type': 'BreadcrumbList',
  itemListElement: [{ name: site.name, path: '/' }, ...trail].map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: siteLink(path),
  })),
})

export function blogPosting(site: Site, article: ArticleCard) {
  const publisher = { '@type': 'Organization', name: site.name, url: siteLink('/') }
  const people = article.authors.map(({ name, path }) => ({
    '@type': 'Person',
    name,
    url: siteLink(path),
  }))
  return {
    '@type': 'BlogPosting',
    headline: article.title,
    description: article.summary,
    url: siteLink(article.path),
    mainEntityOfPage: siteLink(article.path),
    image: article.mailPicture && siteLink(article.mailPicture.url),
    datePublished: article.publishedAt,
    dateModified: article.updatedAt,
    author: people.length ? people : publisher,
    publisher,
    keywords: article.tags.length ? article.tags.map(({ name }) => name) : undefined,
  }
}
