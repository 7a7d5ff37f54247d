import styled from 'styled-components'
import { RichText } from '@/features/catalog/content/components/rich-text'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { Tour } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'

const Profile = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: start;

  img {
    width: 240px;
    aspect-ratio: 4 / 5;
  }

  > div {
    display: grid;
    flex: 1 1 320px;
    gap: 12px;
  }
`

export function Leader({ person }: { person: Tour['photographer'] }) {
  if (!person?.name) return null
  return (
    <section>
      <h2>{person.heading || 'Your Guide'}</h2>
      <Profile>
        <Photo picture={toPicture(person.picture)} sizes="240px" />
        <div>
          <h3>
            <Verbatim>{person.name}</Verbatim> <SampleTag when={person.isSample} what="profile" />
          </h3>
          {person.role && <p className="label">{person.role}</p>}
          <RichText text={person.biography} />
        </div>
      </Profile>
    </section>
  )
}
