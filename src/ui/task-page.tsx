import type { ReactNode } from 'react'
import styled from 'styled-components'

const Halves = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 36px calc(var(--gap) * 2);
  margin: clamp(32px, 5vw, 72px) var(--margin) var(--section);

  h1 {
    font-size: clamp(2.25rem, 1rem + 4vw, 4.5rem);
  }

  h2 {
    margin-top: 12px;
    font-size: 1.5rem;
    letter-spacing: calc(-0.02em * var(--tight));
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  }

  @media screen and (min-width: 900px) and (min-height: 760px) {
    > header {
      position: sticky;
      top: calc(var(--header) + 24px);
      align-self: start;
    }
  }
`

/** A page for one task, with its explanation on one side and its form or details on the other. */
export const TaskPage = ({
  title,
  intro,
  children,
}: {
  title: string
  intro: ReactNode
  children: ReactNode
}) => (
  <Halves>
    <header className="stack">
      <h1>{title}</h1>
      {intro}
    </header>
    <div className="stack">{children}</div>
  </Halves>
)
