import type { Payload } from 'payload'
import type { Page } from '@/features/catalog/content/page'
import { JOURNAL, listArticles, toArticleCard } from '@/features/catalog/journal/queries'
import { topicPath } from '@/features/catalog/journal/topics'
import { listTourCards } from '@/features/catalog/tours/queries'
import { firstIndexPath } from '@/features/platform/page-registry/indexes'
import { Blocks } from '@/features/site/blocks/blocks'
import { TourCards } from '@/features/site/tour-page/components/tour-cards'
import { idOf } from '@/lib/cms/relation'
import type { Article, Site } from '@/payload-types'
import { JsonLd } from '@/ui/json-ld'
import { Link } from '@/ui/link'
import { Section, Spread } from '@/ui/section'
import { ArticleCards } from './article-cards'
import { ArticleHead } from './article-head'
import { Portrait } from './portrait'
import { blogPosting, breadcrumbs } from './structured-data'
import { TagLinks } from './tag-links'

/** In the editor's order. Only those that visitors can find on the site. */
async function relatedTours(payload: Payload, { tours }: Article) {
  if (!tours?.length) return []
  const cards = await listTourCards(payload)
  return tours.flatMap((tour) => cards.find(({ id }) => id === idOf(tour)) ?? [])
}

export async function articlePage(payload: Payload, site: Site, article: Article): Promise<Page> {
  const card = toArticleCard(article)
  const [journal, tours, others, authors] = await Promise.all([
    firstIndexPath(payload, 'articles'),
    relatedTours(payload, article),
    listArticles(payload, { id: { not_equals: article.id } }, 3),
    // Read again, because their pictures lie one level deeper than the article was read.
    Promise.all(card.authors.map(({ id }) => payload.findByID({ collection: 'authors', id }))),
  ])
  const introduced = authors.filter(({ biography, picture }) => biography || picture)
  const source = `Journal: ${article.title}`
  const trail = [
    { name: JOURNAL, path: journal },
    { name: card.title, path: card.path },
  ]
  return {
    title: article.meta?.title || article.title,
    description: article.meta?.description || card.summary,
    image: article.meta?.image ?? article.heroImage,
    publishedAt: card.publishedAt,
    body: (
      <>
        <JsonLd data={{ '@graph': [blogPosting(site, card), breadcrumbs(site, trail)] }} />
        <article>
          <ArticleHead article={card} journal={journal} />
          <Blocks blocks={article.blocks} {...{ payload, site, source }} />
          {introduced.length + card.tags.length > 0 && (
            <Spread
              aside={
                card.tags.length > 0 && (
                  <div>
                    <h2 className="label">Filed under</h2>
                    <TagLinks tags={card.tags} />
                  </div>
                )
              }
            >
              {introduced.length > 0 && <h2 className="label">Written by</h2>}
              {introduced.map((author) => (
                <Portrait key={author.id} author={author}>
                  <h3 translate="no">
                    <Link href={topicPath('authors', author.slug)}>{author.name}</Link>
                  </h3>
                </Portrait>
              ))}
            </Spread>
          )}
        </article>
        {tours.length > 0 && (
          <Section>
            <h2>{tours.length > 1 ? 'Related tours' : 'Related tour'}</h2>
            <TourCards tours={tours} source={source} wide={tours.length === 1} hasHeadingAbove />
          </Section>
        )}
        {others.length > 0 && (
          <Section>
            <h2>More from the journal</h2>
            <ArticleCards articles={others} />
          </Section>
        )}
      </>
    ),
  }
}
