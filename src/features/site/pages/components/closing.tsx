import type { ReactNode } from 'react'
import styled from 'styled-components'

const Band = styled.section`
  display: grid;
  gap: 24px var(--gap);
  padding: var(--section) var(--margin);
  background: var(--concrete-100);

  @media (min-width: 900px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    h2 {
      grid-row: span 2;
    }

    > :not(h2) {
      grid-column: 2 / span 2;
    }
  }
`

type Props = { heading: string; text?: string | null; children: ReactNode }

/** The call to action at the end of a page. */
export const Closing = ({ heading, text, children }: Props) => (
  <Band>
    <h2>{heading}</h2>
    {text && <p className="lead">{text}</p>}
    <div className="actions">{children}</div>
  </Band>
)
