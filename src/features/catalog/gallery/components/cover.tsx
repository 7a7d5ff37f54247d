import type { ReactNode } from 'react'
import styled from 'styled-components'
import type { Picture } from '../picture'
import { Photo, captionAndCredit } from './photo'

const Header = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  > img {
    height: clamp(260px, 46svh, 520px);
  }

  > div {
    display: grid;
    gap: clamp(18px, 2vw, 28px);
    justify-items: start;
    padding: clamp(28px, 3.4vw, 52px) var(--margin) 0;
    background: var(--ground);
  }

  > p {
    display: none;
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);

    > img {
      grid-area: 1 / 1 / 3 / 3;
      height: clamp(400px, 100svh - 350px, 900px);
    }

    > img + div {
      grid-area: 2 / 1 / 4 / 2;
      z-index: 1;
    }

    &:has(> img) {
      grid-template-rows: auto 150px auto;
    }

    > div {
      padding-right: var(--gap);
    }

    > p {
      display: block;
      grid-area: 3 / 2;
      padding: 12px var(--margin) 0 var(--gap);
      font-size: 0.8125rem;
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
    {picture && <p className="small">{captionAndCredit(picture)}</p>}
  </Header>
)
