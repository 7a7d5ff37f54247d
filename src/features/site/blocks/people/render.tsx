import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { PeopleBlock } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'
import { Subheading } from '@/ui/section'
import { Verbatim } from '@/ui/verbatim'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

// One person to a row, so that a long text or a missing portrait leaves no hole beside it.
const People = styled.ul`
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 16px var(--gap);
    align-items: start;
  }

  li + li {
    margin-top: 28px;
    padding-top: 28px;
    border-top: 1px solid var(--hairline);
  }

  img {
    width: clamp(140px, 15vw, 220px);
    aspect-ratio: 4 / 5;
  }

  li > div {
    display: grid;
    flex: 1 1 280px;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  @media (min-width: 600px) {
    &:has(img) li > div:first-child {
      margin-left: calc(clamp(140px, 15vw, 220px) + var(--gap));
    }
  }
`

export const renderPeople: BlockRenderer<PeopleBlock> = ({ heading, note, people }) => {
  const named = people?.filter(({ name }) => name) ?? []
  return (
    named.length > 0 && (
      <Columns heading={heading} note={note}>
        <People>
          {named.map(({ name, role, text, picture, isSample }, index) => (
            <li key={index}>
              <Photo picture={toPicture(picture)} sizes="(min-width: 900px) 330px, 210px" />
              <div>
                <Subheading hasHeadingAbove={Boolean(heading)}>
                  <Verbatim>{name}</Verbatim> <SampleTag when={isSample} what="profile" />
                </Subheading>
                {role && <p className="label">{role}</p>}
                {text && <p className="note">{text}</p>}
              </div>
            </li>
          ))}
        </People>
      </Columns>
    )
  )
}
