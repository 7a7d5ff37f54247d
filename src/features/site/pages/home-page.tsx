import type { Payload } from 'payload'
import type { Page, View } from '@/features/catalog/content/page'
import { Cover } from '@/features/catalog/gallery/components/cover'
import { toPicture } from '@/features/catalog/gallery/picture'
import { listTourCards } from '@/features/catalog/tours/queries'
import { Blocks } from '@/features/site/blocks/blocks'
import { Buttons, resolveButtons } from '@/features/site/blocks/buttons'
import { TourCards } from '@/features/site/tour-page/components/tour-cards'
import { idOf } from '@/lib/cms/relation'
import type { Site } from '@/payload-types'
import { Section } from '@/ui/section'
import { Closing } from './components/closing'
import { AboutSection, Themes } from './components/home-sections'

const SOURCE = 'Home Page'

export async function homePage(payload: Payload, site: Site, { draft }: View): Promise<Page> {
  const [home, tours] = await Promise.all([
    payload.findGlobal({ slug: 'home', draft }),
    listTourCards(payload),
  ])
  const { explore, about, closing } = home
  const [coverLinks, aboutLinks, closingLinks] = await Promise.all([
    resolveButtons(payload, home.buttons),
    resolveButtons(payload, about?.buttons),
    resolveButtons(payload, closing?.buttons),
  ])
  const featured = tours.find(({ id }) => id === idOf(closing?.tour))
  const tourLabel = closing?.tourLabel?.trim()
  const tourLink = tourLabel ? [{ title: tourLabel, path: featured?.path ?? '/tours' }] : []
  const blocks = <Blocks blocks={home.blocks} payload={payload} site={site} source={SOURCE} />
  return {
    title: home.heading,
    description: home.intro,
    image: home.heroImage,
    body: (
      <>
        <Cover picture={toPicture(home.heroImage)} title={home.heading} intro={home.intro}>
          <Buttons links={coverLinks} isFirstPrimary hasArrow />
        </Cover>
        {home.blocksPlace === 'first' && blocks}
        <Themes section={explore} />
        {!home.tours?.isHidden && (
          <Section>
            {home.tours?.heading && <h2>{home.tours.heading}</h2>}
            <TourCards
              tours={tours}
              source={SOURCE}
              hasHeadingAbove={Boolean(home.tours?.heading)}
            />
          </Section>
        )}
        <AboutSection section={about} links={aboutLinks} />
        {home.blocksPlace !== 'first' && blocks}
        <Closing section={closing} links={[...tourLink, ...closingLinks]} />
      </>
    ),
  }
}
