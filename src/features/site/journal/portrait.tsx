import type { ReactNode } from 'react'
import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { Author } from '@/payload-types'
import { SampleTag } from '@/ui/sample-tag'

const Row = styled.div`
  display: flex;
  gap: clamp(16px, 2vw, 28px);
  align-items: start;

  img {
    width: clamp(72px, 9vw, 128px);
    aspect-ratio: 1;
  }

  div {
    display: grid;
    gap: 10px;
    justify-items: start;
    min-width: 0;
    max-width: 34em;
    overflow-wrap: anywhere;
  }

  p {
    white-space: pre-line;
  }
`

/** An author's picture and biography. `children` stand above the biography. */
export const Portrait = ({ author, children }: { author: Author; children?: ReactNode }) => (
  <Row>
    <Photo picture={toPicture(author.picture)} sizes="128px" />
    <div>
      {children}
      {author.biography && <p>{author.biography}</p>}
      <SampleTag when={author.isSample} what="author" />
    </div>
  </Row>
)
