import { ArrowRight } from 'lucide-react'
import type { Payload } from 'payload'
import styled from 'styled-components'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Page, View } from '@/features/catalog/content/page'
import { Cover } from '@/features/catalog/gallery/components/cover'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import { TourCards } from '@/features/site/tour-page/components/tour-cards'
import { listTourCards } from '@/features/catalog/tours/queries'
import { idOf } from '@/lib/cms/relation'
import type { Site } from '@/payload-types'
import { Link } from '@/ui/link'
import { Section, Spread } from '@/ui/section'
import { Closing } from './components/closing'

const Themes = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
  gap: 44px var(--gap);

  li {
    display: grid;
    gap: 10px;
    align-content: start;
  }

  img {
    margin-bottom: 10px;
    aspect-ratio: 4 / 5;
  }
`

export async function homePage(payload: Payload, _site: Site, { draft }: View): Promise<Page> {
  const [home, tours] = await Promise.all([
    payload.findGlobal({ slug: 'home', draft }),
    listTourCards(payload),
  ])
  const { explore, about, closing } = home
  const featured = tours.find(({ id }) => id === idOf(closing.tour))
  return {
    title: home.heading,
    description: home.intro,
    image: home.heroImage,
    body: (
      <>
        <Cover picture={toPicture(home.heroImage)} title={home.heading} intro={home.intro}>
          <Link href="/tours" className="button primary">
            Explore Our Tours <ArrowRight size={18} />
          </Link>
        </Cover>
        {Boolean(explore.themes?.length) && (
          <Section>
            <h2>{explore.heading}</h2>
            <Themes>
              {explore.themes?.map(({ title, text, picture }, index) => (
                <li key={index}>
                  <Photo picture={toPicture(picture)} sizes="(min-width: 760px) 30vw, 90vw" />
                  <h3>{title}</h3>
                  <p>{text}</p>
                </li>
              ))}
            </Themes>
          </Section>
        )}
        <Section>
          <h2>{home.tours.heading}</h2>
          <TourCards tours={tours} source="Home Page" />
        </Section>
        <Spread
          aside={
            <>
              <h2>{about.heading}</h2>
              <RichText text={about.text} />
              <div className="actions">
                <Link href="/about" className="button">
                  Learn More About Us
                </Link>
              </div>
            </>
          }
        >
          <Photo picture={toPicture(about.picture)} sizes="(min-width: 900px) 62vw, 90vw" />
        </Spread>
        <Closing heading={closing.heading} text={closing.text}>
          <Link href={featured?.path ?? '/tours'} className="button primary">
            Book Architecture Tour
          </Link>
          <Link href="/contact" className="button">
            Get in Touch
          </Link>
        </Closing>
      </>
    ),
  }
}
