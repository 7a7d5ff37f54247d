import type { Payload } from 'payload'
import type { Page } from '@/features/catalog/content/page'
import { articlesById, JOURNAL, listTags } from '@/features/catalog/journal/queries'
import { firstIndexPath, type IndexPage } from '@/features/platform/page-registry/indexes'
import { indexPages } from '@/features/platform/page-registry/registry'
import type { Site } from '@/payload-types'
import { JsonLd } from '@/ui/json-ld'
import { Link } from '@/ui/link'
import { PageHead, Section } from '@/ui/section'
import { ArticleCards } from './article-cards'
import { Paging } from './paging'
import { Portrait } from './portrait'
import { breadcrumbs } from './structured-data'
import { TagLinks } from './tag-links'

/** A page of the journal, of one tag or of one author. */
export async function journalIndex(payload: Payload, site: Site, index: IndexPage): Promise<Page> {
  const { topic, ids, number, paths, path } = index
  const [articles, tags, start, tag, author] = await Promise.all([
    articlesById(payload, ids),
    listTags(payload),
    firstIndexPath(payload, 'articles'),
    topic?.collection === 'tags' ? payload.findByID({ ...topic, collection: 'tags' }) : null,
    topic?.collection === 'authors' ? payload.findByID({ ...topic, collection: 'authors' }) : null,
  ])
  const name = (tag ?? author)?.name ?? JOURNAL
  const trail = [{ name: JOURNAL, path: start }, ...(topic ? [{ name, path }] : [])]
  const about = `Articles ${author ? `by ${name}` : tag ? `on ${name}` : `from ${site.name}`}.`
  return {
    title: [name, topic && JOURNAL, number > 1 && `Page ${number}`].filter(Boolean).join(' · '),
    description: tag?.description || author?.biography || about,
    image: articles.find(({ cover }) => cover)?.heroImage,
    body: (
      <>
        <JsonLd data={breadcrumbs(site, trail)} />
        <PageHead label={topic && JOURNAL} title={name} intro={tag?.description}>
          {author && <Portrait author={author} />}
          {author ? (
            <Link href={start} className="text-button">
              All articles
            </Link>
          ) : (
            tags.length > 0 && (
              <TagLinks tags={[{ name: 'All', path: start }, ...tags]} current={paths[0]} />
            )
          )}
        </PageHead>
        <Section>
          <ArticleCards articles={articles} hasLead heading="h2" />
          <Paging {...index} />
          <p className="small" style={{ marginTop: 'clamp(44px, 5.5vw, 80px)' }}>
            Follow the journal in your reader: <a href={indexPages.articles.feed}>Atom feed</a>
          </p>
        </Section>
      </>
    ),
  }
}
