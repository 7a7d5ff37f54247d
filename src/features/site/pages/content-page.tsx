import type { Payload } from 'payload'
import type { Page } from '@/features/catalog/content/page'
import { Cover } from '@/features/catalog/gallery/components/cover'
import { toPicture } from '@/features/catalog/gallery/picture'
import { Blocks } from '@/features/site/blocks/blocks'
import type { ContentPage, Site } from '@/payload-types'
import { PageHead } from '@/ui/section'

/** A record of the `pages` collection. */
export async function contentPage(payload: Payload, site: Site, page: ContentPage): Promise<Page> {
  const { title, intro, heroImage, blocks, meta } = page
  const cover = toPicture(heroImage)
  return {
    title: meta?.title || title,
    description: meta?.description || intro,
    image: meta?.image ?? heroImage,
    body: (
      <>
        {cover ? (
          <Cover picture={cover} title={title} intro={intro} />
        ) : (
          <PageHead title={title} intro={intro} />
        )}
        <Blocks
          blocks={blocks}
          payload={payload}
          site={site}
          source={`${title} Page`}
          isAtTop={!cover}
        />
      </>
    ),
  }
}
