import type { Payload } from 'payload'
import { Principles } from '@/features/catalog/content/components/principles'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Page, View } from '@/features/catalog/content/page'
import { Cover } from '@/features/catalog/gallery/components/cover'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { Site } from '@/payload-types'
import { Link } from '@/ui/link'
import { Spread } from '@/ui/section'
import { Closing } from './components/closing'

export async function aboutPage(payload: Payload, _site: Site, { draft }: View): Promise<Page> {
  const { heading, intro, heroImage, story, approach } = await payload.findGlobal({
    slug: 'about',
    draft,
  })
  return {
    title: heading,
    description: intro,
    image: heroImage,
    body: (
      <>
        <Cover picture={toPicture(heroImage)} title={heading} intro={intro} />
        {story && (
          <Spread aside={<h2>Our Story</h2>}>
            <RichText text={story} />
          </Spread>
        )}
        {Boolean(approach.principles?.length) && (
          <Spread aside={<h2>{approach.heading}</h2>}>
            <Principles principles={approach.principles} />
          </Spread>
        )}
        <Closing heading="Travel with us">
          <Link href="/tours" className="button primary">
            Explore Our Tours
          </Link>
          <Link href="/contact" className="button">
            Get in Touch
          </Link>
        </Closing>
      </>
    ),
  }
}
