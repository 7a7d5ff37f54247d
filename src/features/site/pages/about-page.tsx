import type { Payload } from 'payload'
import { Principles } from '@/features/catalog/content/components/principles'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Page, View } from '@/features/catalog/content/page'
import { Cover } from '@/features/catalog/gallery/components/cover'
import { toPicture } from '@/features/catalog/gallery/picture'
import { Blocks } from '@/features/site/blocks/blocks'
import { resolveButtons } from '@/features/site/blocks/buttons'
import type { Site } from '@/payload-types'
import { Spread } from '@/ui/section'
import { Closing } from './components/closing'

export async function aboutPage(payload: Payload, site: Site, { draft }: View): Promise<Page> {
  const { heading, intro, heroImage, storyHeading, story, approach, blocks, closing } =
    await payload.findGlobal({ slug: 'about', draft })
  return {
    title: heading,
    description: intro,
    image: heroImage,
    body: (
      <>
        <Cover picture={toPicture(heroImage)} title={heading} intro={intro} />
        {story && (
          <Spread aside={storyHeading && <h2>{storyHeading}</h2>}>
            <RichText text={story} hasHeadingAbove={Boolean(storyHeading)} />
          </Spread>
        )}
        {Boolean(approach.principles?.length) && (
          <Spread aside={<h2>{approach.heading}</h2>}>
            <Principles principles={approach.principles} />
          </Spread>
        )}
        <Blocks blocks={blocks} payload={payload} site={site} source="About Page" />
        <Closing section={closing} links={await resolveButtons(payload, closing?.buttons)} />
      </>
    ),
  }
}
