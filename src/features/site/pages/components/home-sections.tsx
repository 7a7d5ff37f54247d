import styled from 'styled-components'
import { RichText } from '@/features/catalog/content/components/rich-text'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import { Buttons } from '@/features/site/blocks/buttons'
import type { MenuLink } from '@/features/site/menu/links'
import type { Home } from '@/payload-types'
import { Section, Spread, Subheading } from '@/ui/section'

const List = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
  gap: 44px var(--gap);

  li {
    display: grid;
    gap: 10px;
    align-content: start;
  }

  .picture {
    margin-bottom: 10px;
    aspect-ratio: 4 / 5;
    /* Chromium would fetch a lazy picture three screens ahead. This halves that. */
    content-visibility: auto;
  }

  .picture:empty {
    display: none;
  }

  img {
    aspect-ratio: inherit;
  }

  /* At a phone's full width, three upright pictures would put the tours two screens further down. */
  @media (max-width: 499px) {
    .picture {
      width: 64vw;
    }
  }
`

export function Themes({
  section: { isHidden, heading, themes } = {},
}: {
  section: Home['explore']
}) {
  if (isHidden || !themes?.length) return null
  return (
    <Section>
      {heading && <h2>{heading}</h2>}
      <List>
        {themes.map(({ title, text, picture }, index) => (
          <li key={index}>
            <div className="picture">
              <Photo
                picture={toPicture(picture)}
                sizes="(min-width: 760px) 30vw, (min-width: 500px) 45vw, 64vw"
              />
            </div>
            {title && <Subheading hasHeadingAbove={Boolean(heading)}>{title}</Subheading>}
            {text && <p>{text}</p>}
          </li>
        ))}
      </List>
    </Section>
  )
}

type AboutProps = { section: Home['about']; links: MenuLink[] }

export function AboutSection({ section = {}, links }: AboutProps) {
  const { isHidden, heading, text } = section
  const picture = toPicture(section.picture)
  if (isHidden || !(text || picture || links.length)) return null
  const title = heading && <h2>{heading}</h2>
  const words = (
    <>
      <RichText text={text} hasHeadingAbove={Boolean(heading)} />
      <Buttons links={links} />
    </>
  )
  if (!picture) return <Spread aside={title}>{words}</Spread>
  return (
    <Spread
      aside={
        <>
          {title}
          {words}
        </>
      }
    >
      <Photo picture={picture} sizes="(min-width: 900px) 62vw, 90vw" />
    </Spread>
  )
}
