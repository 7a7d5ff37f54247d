import type { ReactNode } from 'react'
import styled from 'styled-components'

/** Spans the page between its margins. */
export const Section = styled.section`
  margin: var(--section) var(--margin);

  > h2 {
    margin-bottom: clamp(28px, 4vw, 56px);
    padding-top: 20px;
    border-top: 1px solid var(--text);
  }
`

const Columns = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px var(--gap);
  margin: var(--section) var(--margin);
  padding-top: 20px;
  border-top: 1px solid var(--text);

  > div {
    display: grid;
    gap: 24px;
    align-content: start;
  }

  > div:empty {
    display: none;
  }

  @media (min-width: 900px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    > div + div {
      grid-column: 2 / span 2;
    }
  }
`

/**
 * A two-column section, with a heading in the first third and its content in the other two thirds.
 */
export const Spread = ({ aside, children }: { aside: ReactNode; children: ReactNode }) => (
  <Columns>
    <div>{aside}</div>
    <div>{children}</div>
  </Columns>
)

type SubheadingProps = { hasHeadingAbove: boolean; className?: string; children: ReactNode }

/** In a section without a heading it looks the same, but skips no level. */
export const Subheading = ({ hasHeadingAbove, className = '', children }: SubheadingProps) =>
  hasHeadingAbove ? (
    <h3 className={className || undefined}>{children}</h3>
  ) : (
    <h2 className={`minor ${className}`.trim()}>{children}</h2>
  )

const Head = styled.header`
  display: grid;
  gap: clamp(20px, 2.5vw, 32px);
  justify-items: start;
  margin: clamp(40px, 7vw, 104px) var(--margin) clamp(40px, 5vw, 72px);

  ~ section:first-of-type {
    margin-top: 0;
  }

  &:last-child {
    margin-bottom: var(--section);
  }
`

type PageHeadProps = { label?: string; title: string; intro?: ReactNode; children?: ReactNode }

/** The header of a page that has no cover picture. */
export const PageHead = ({ label, title, intro, children }: PageHeadProps) => (
  <Head>
    {label && <p className="label">{label}</p>}
    <h1>{title}</h1>
    {intro && <p className="lead">{intro}</p>}
    {children}
  </Head>
)
