import type { ReactNode } from 'react'
import styled from 'styled-components'
import type { Picture } from '../picture'
import { Photo, captionAndCredit } from './photo'

const Header = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  &:last-child {
    margin-bottom: var(--section);
  }

  > img {
    height: clamp(220px, 100svh - 590px, 520px);
  }

  > div {
    display: grid;
    gap: clamp(18px, 2vw, 28px);
    justify-items: start;
    padding: clamp(28px, 3.4vw, 52px) var(--margin) 0;
    background: var(--ground);
  }

  > p {
    grid-row: 2;
    padding: 8px var(--margin) 0;
    font-size: 0.8125rem;
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);

    > img {
      grid-area: 1 / 1 / 3 / 3;
      height: 0;
      min-height: 100%;
    }

    > img + div {
      grid-area: 2 / 1 / 4 / 2;
      z-index: 1;
    }

    /* The picture takes the height that the title leaves, so a button ends above the consent bar. */
    &:has(> img) {
      grid-template-rows: minmax(140px, 1fr) 150px auto;
      min-height: min(100svh - var(--header) - 92px, 1100px);
    }

    > div {
      padding-right: var(--gap);
    }

    > p {
      grid-area: 3 / 2;
      padding: 12px var(--margin) 0 var(--gap);
      text-align: right;
    }
  }
`

type Props = { picture?: Picture; title: string; intro?: string | null; children?: ReactNode }

/** A page header with a full-width picture, and the title in a panel that overlaps its corner. */
export const Cover = ({ picture, title, intro, children }: Props) => (
  <Header>
    <Photo picture={picture} sizes="100vw" loading="first" />
    <div>
      <h1>{title}</h1>
      {intro && <p className="lead">{intro}</p>}
      {children}
    </div>
    {picture && captionAndCredit(picture) && <p className="small">{captionAndCredit(picture)}</p>}
  </Header>
)
